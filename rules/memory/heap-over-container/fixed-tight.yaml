properties:
  mapreduce.reduce.memory.mb: 2048
  mapred.child.java.opts: -Xmx1g -Xmx1638m
