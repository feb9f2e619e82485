properties:
  mapreduce.job.ubertask.enable: true  # expect: uber-not-met: mapreduce.map.memory.mb: 2048 is above
  mapreduce.map.memory.mb: 2048
