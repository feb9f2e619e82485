properties:
  mapreduce.map.memory.mb: 8192
