api: mapred
input: {file_size: 10 GiB}
properties:
  mapred.map.tasks: 200  # expect: goal-no-effect: the min split size
  mapred.min.split.size: 268435456
