properties:
  mapreduce.job.redcues: 4  # expect: unknown-key
  Mapred.map.tasks: 9  # expect: unknown-key
