properties:
  mapreduce.job.ubertask.enable: true  # expect: uber-not-met: 4 reducers
  mapreduce.job.reduces: 4
