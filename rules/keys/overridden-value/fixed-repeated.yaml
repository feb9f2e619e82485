properties:
  mapreduce.job.reduces: "20"
