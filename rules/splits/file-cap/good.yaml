api: mapred
input: {files: 12, file_size: 500 MiB, codec: bzip2}
properties:
  mapred.map.tasks: 100
  mapred.reduce.tasks: 4
