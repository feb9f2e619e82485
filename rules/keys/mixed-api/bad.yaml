api: mapreduce
properties:
  mapred.input.format.class: org.apache.hadoop.mapred.TextInputFormat  # expect: mixed-api error
  mapreduce.job.inputformat.class: org.apache.hadoop.mapreduce.lib.input.TextInputFormat
  mapreduce.job.reduces: 1
