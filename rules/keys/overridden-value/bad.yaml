properties:
  mapred.reduce.tasks: 10  # expect: overridden-value warning: on line 3
  mapreduce.job.reduces: 20
