api: mapreduce
input: {file_size: 10 GiB}
properties:
  mapreduce.input.fileinputformat.split.minsize: 0
