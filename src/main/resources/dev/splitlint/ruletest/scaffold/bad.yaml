properties:
  mapreduce.job.reduces: 2000  # expect: RULE-ID
