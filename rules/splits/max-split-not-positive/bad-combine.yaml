api: mapreduce
format: combine-text
properties:
  mapreduce.input.fileinputformat.split.maxsize: -1  # expect: max-split-not-positive error
