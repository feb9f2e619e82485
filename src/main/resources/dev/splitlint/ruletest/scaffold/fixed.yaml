properties:
  mapreduce.job.reduces: 500
