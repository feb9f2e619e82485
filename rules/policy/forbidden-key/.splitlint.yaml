rules:
  forbidden-key:
    keys: [mapreduce.task.timeout, fs.s3a.*]
