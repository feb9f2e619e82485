properties:
  mapreduce.reduce.shuffle.memory.limit.percent: 0.7
  mapreduce.reduce.java.opts: -Xmx6g
