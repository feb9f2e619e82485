properties:
  mapreduce.map.memory.mb: 2048
  myapp.threshold: 5
