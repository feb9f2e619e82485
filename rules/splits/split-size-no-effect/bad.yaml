api: mapreduce
input: {file_size: 10 GiB}
properties:
  mapreduce.input.fileinputformat.split.maxsize: 268435456  # expect: split-size-no-effect: the block size
  mapreduce.job.reduces: 4
