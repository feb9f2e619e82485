properties:
  mapreduce.job.reduces: 20  # expect: overridden-value info
  mapreduce.job.reduces: "20"
