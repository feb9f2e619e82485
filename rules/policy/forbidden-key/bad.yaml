properties:
  mapred.task.timeout: 0  # expect: forbidden-key
  fs.s3a.endpoint: s3.example.com  # expect: forbidden-key
  mapreduce.job.reduces: 4
