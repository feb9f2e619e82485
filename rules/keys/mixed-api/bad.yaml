api: mapreduce
properties:
  mapred.input.format.class: org.apache.hadoop.mapred.TextInputFormat  # expect: mixed-api error
  mapreduce.job.reduces: 1
