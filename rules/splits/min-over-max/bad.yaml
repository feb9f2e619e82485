api: mapreduce
properties:
  mapreduce.input.fileinputformat.split.minsize: 536870912
  mapreduce.input.fileinputformat.split.maxsize: 268435456  # expect: min-over-max
