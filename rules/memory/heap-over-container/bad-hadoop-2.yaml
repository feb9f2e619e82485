hadoop: 2
properties:
  mapreduce.map.java.opts: -Xmx2g  # expect: heap-over-container error: 1,024 MB
