properties:
  mapreduce.job.reduces: 1
