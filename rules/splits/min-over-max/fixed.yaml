api: mapreduce
properties:
  mapreduce.input.fileinputformat.split.minsize: 536870912
