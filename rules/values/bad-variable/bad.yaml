properties:
  mapreduce.job.name: ${mapreduce.job.queuename}  # expect: bad-variable error
  mapreduce.job.queuename: ${mapreduce.job.name}  # expect: bad-variable error
