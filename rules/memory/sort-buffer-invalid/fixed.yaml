properties:
  mapreduce.task.io.sort.mb: 328
