properties:
  mapreduce.map.memory.mb: 1536  # expect: container-rounded info: 2,048 MB
