properties:
  mapreduce.job.reduces: 0
  mapreduce.task.io.sort.mb: 4096
