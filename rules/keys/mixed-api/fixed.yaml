api: mapreduce
properties:
  mapreduce.job.inputformat.class: org.apache.hadoop.mapreduce.lib.input.TextInputFormat
  mapreduce.job.reduces: 1
