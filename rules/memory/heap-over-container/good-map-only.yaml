properties:
  mapreduce.job.reduces: 0
  mapreduce.reduce.memory.mb: 1024
  mapreduce.reduce.java.opts: -Xmx2g
