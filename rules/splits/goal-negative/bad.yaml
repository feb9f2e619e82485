api: mapred
input: {file_size: 1 GiB}
properties:
  mapred.map.tasks: -1  # expect: goal-negative error
  mapred.reduce.tasks: 4
