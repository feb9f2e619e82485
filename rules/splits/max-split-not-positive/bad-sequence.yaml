api: mapreduce
format: sequence
properties:
  mapreduce.input.fileinputformat.split.maxsize: 0  # expect: max-split-not-positive warning
