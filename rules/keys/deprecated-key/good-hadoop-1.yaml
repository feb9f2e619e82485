hadoop: 1
properties:
  mapred.reduce.tasks: 4
