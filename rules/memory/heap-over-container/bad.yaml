properties:
  mapreduce.map.memory.mb: 1024
  mapreduce.map.java.opts: -Xmx2g  # expect: heap-over-container error
