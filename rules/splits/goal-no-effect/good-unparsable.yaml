hadoop: 1
api: mapred
input: {file_size: 10 GiB}
properties:
  mapred.map.tasks: 10k
