properties:
  mapreduce.map.memory.mb: 1024
  mapreduce.map.java.opts: -Xmx819m
