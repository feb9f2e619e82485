properties:
  mapreduce.map.memory.mb: 2560
  mapreduce.map.java.opts: -Xmx2g
