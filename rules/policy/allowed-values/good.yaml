properties:
  mapreduce.job.queuename: etl
