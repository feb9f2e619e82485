api: mapred
input: {files: 300, file_size: 10 MiB}
properties:
  mapred.reduce.tasks: 4
