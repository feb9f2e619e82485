properties:
  mapreduce.job.reduce.slowstart.completedmaps: 1.5  # expect: fraction-out-of-range error
