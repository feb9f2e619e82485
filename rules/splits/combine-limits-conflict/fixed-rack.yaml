api: mapreduce
format: combine-text
properties:
  mapreduce.input.fileinputformat.split.maxsize: 268435456
  mapreduce.input.fileinputformat.split.minsize.per.node: 1000
  mapreduce.input.fileinputformat.split.minsize.per.rack: 1000
