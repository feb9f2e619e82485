properties:
  mapreduce.job.name: ${mapreduce.job.queuename}
  mapreduce.job.queuename: etl
