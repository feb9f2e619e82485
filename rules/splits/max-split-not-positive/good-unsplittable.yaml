api: mapreduce
input: {files: 4, file_size: 100 MiB, codec: gzip}
properties:
  mapreduce.input.fileinputformat.split.maxsize: 0
