properties:
  mapreduce.job.reduce.slowstart.completedmaps: 1.0
