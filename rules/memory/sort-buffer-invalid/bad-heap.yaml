properties:
  mapreduce.map.java.opts: -Xmx256m
  mapreduce.task.io.sort.mb: 512  # expect: sort-buffer-invalid error: only 256 MB
