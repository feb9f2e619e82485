api: mapred
input: {files: 12, file_size: 500 MiB, codec: gzip}
properties:
  mapred.reduce.tasks: 4
