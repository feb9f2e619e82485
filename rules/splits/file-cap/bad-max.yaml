api: mapreduce
input: {files: 12, file_size: 500 MiB, codec: gzip}
properties:
  mapreduce.input.fileinputformat.split.maxsize: 67108864  # expect: file-cap
