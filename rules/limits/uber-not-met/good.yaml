properties:
  mapreduce.job.ubertask.enable: true
  mapreduce.job.reduces: 1
