properties:
  mapreduce.task.io.sort.mb: 256
