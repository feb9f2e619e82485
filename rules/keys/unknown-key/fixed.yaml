properties:
  mapreduce.map.memory.mb: 2048
