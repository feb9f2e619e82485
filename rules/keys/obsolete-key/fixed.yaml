hadoop: 3
properties:
  mapreduce.job.reduces: 4
