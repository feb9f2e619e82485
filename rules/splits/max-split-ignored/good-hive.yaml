api: mapred
format: text
input: {file_size: 10 GiB}
properties:
  mapred.max.split.size: 67108864
  hive.exec.parallel: true
