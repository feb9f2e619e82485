api: mapred
properties:
  mapreduce.job.reduces: 0
  mapreduce.task.io.sort.mb: 1024
