api: mapreduce
format: combine-text
input: {files: 20000, file_size: 1 MiB}
properties:
  mapreduce.input.fileinputformat.split.maxsize: 134217728
