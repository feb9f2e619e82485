api: mapred
input: {file_size: 1 TiB}
properties:
  mapreduce.input.fileinputformat.split.minsize: 549978112
