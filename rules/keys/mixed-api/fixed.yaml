api: mapreduce
properties:
  mapreduce.job.reduces: 1
