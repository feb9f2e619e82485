properties:
  mapreduce.framework.name: local
  mapreduce.map.memory.mb: 1024
  mapreduce.map.java.opts: -Xmx2g
