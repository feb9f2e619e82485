properties:
  mapreduce.map.java.opts: -Xmx256m
  mapreduce.task.io.sort.mb: 102
