api: mapred
input: {file_size: 20 TiB}
properties:
  mapreduce.input.fileinputformat.split.minsize: 222103552
