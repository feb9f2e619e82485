rules:
  allowed-values:
    values:
      mapreduce.job.queuename: [etl, adhoc]
