properties:
  mapreduce.task.io.sort.mb: 4096  # expect: sort-buffer-invalid error: from 1 to 2,047
