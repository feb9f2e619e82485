properties:
  mapreduce.reduce.shuffle.memory.limit.percent: 0.7  # expect: fraction-out-of-range error: must be below
  mapreduce.job.reduces: 1
