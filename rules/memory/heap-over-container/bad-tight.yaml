properties:
  mapreduce.reduce.memory.mb: 2048
  mapred.child.java.opts: -Xmx1g -Xmx1900m  # expect: heap-over-container warning: 92% of the reduce
