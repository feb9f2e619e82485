api: mapreduce
format: combine-text
input: {files: 300, file_size: 10 MiB}
properties:
  mapreduce.input.fileinputformat.split.maxsize: 134217728
  mapreduce.input.fileinputformat.split.minsize.per.node: 134217728
