properties:
  mapreduce.job.queuename: urgent  # expect: allowed-values: Choose from etl, adhoc
