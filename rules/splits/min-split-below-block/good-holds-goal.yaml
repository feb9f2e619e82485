api: mapred
input: {file_size: 1 GiB}
properties:
  mapred.map.tasks: 100
  mapred.min.split.size: 67108864
