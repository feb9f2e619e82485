name: daily-clicks
api: mapred
input:
  files: 1
  total_size: 10 GiB
properties:
  mapred.map.tasks: 20
  mapred.reduce.tasks: 8
