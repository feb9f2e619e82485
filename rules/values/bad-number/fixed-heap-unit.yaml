api: mapred
properties:
  mapreduce.map.java.opts: -Xmx2048m
