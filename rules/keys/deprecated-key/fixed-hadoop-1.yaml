hadoop: 1
properties:
  mapred.reduce.tasks: 4
  mapred.max.split.size: 1000000
