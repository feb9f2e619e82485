rules:
  required-key:
    keys: [mapreduce.job.queuename]
