hadoop: 3
properties:
  mapred.reduce.tasks: 4  # expect: deprecated-key info: mapreduce.job.reduces
