properties:
  mapreduce.job.reduces: 4
