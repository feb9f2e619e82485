api: mapred
input: {file_size: 10 GiB}
properties:
  mapred.min.split.size: 268435456
