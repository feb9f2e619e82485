api: mapreduce
format: combine-text
properties:
  mapreduce.input.fileinputformat.split.maxsize: 268435456
