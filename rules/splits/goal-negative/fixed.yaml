api: mapred
input: {file_size: 1 GiB}
properties:
  mapred.reduce.tasks: 4
