api: mapred
input: {files: 12, file_size: 500 MiB, codec: gzip}
properties:
  mapred.map.tasks: 100  # expect: file-cap: each of its 12 files
  mapred.reduce.tasks: 4
