api: mapreduce
input: {files: 2, file_size: 600 MiB, codec: gzip}
properties:
  mapreduce.input.fileinputformat.split.minsize: 268435456  # expect: split-size-no-effect
