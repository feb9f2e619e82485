properties:
  mapreduce.map.java.opts: -Xmx8g
