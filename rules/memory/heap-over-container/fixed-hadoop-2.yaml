hadoop: 2
properties:
  mapreduce.map.java.opts: -Xmx819m
