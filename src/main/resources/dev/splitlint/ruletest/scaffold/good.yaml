properties:
  mapreduce.job.reduces: 200
