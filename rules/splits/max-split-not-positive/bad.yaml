api: mapreduce
input: {file_size: 1 GiB}
properties:
  mapreduce.input.fileinputformat.split.maxsize: -1  # expect: max-split-not-positive error: one map per byte
  mapreduce.job.reduces: 4
