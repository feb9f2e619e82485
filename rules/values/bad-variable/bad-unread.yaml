properties:
  mapreduce.job.reduces: 0
  mapreduce.task.io.sort.mb: ${mapreduce.task.io.sort.factor}  # expect: bad-variable warning
  mapreduce.task.io.sort.factor: ${mapreduce.task.io.sort.mb}  # expect: bad-variable warning
