api: mapreduce
format: combine-text
input: {files: 2000, file_size: 5 MiB}
properties:
  mapreduce.input.fileinputformat.split.maxsize: 268435456
