hadoop: 1
properties:
  mapreduce.job.reduces: 4  # expect: deprecated-key warning
  mapreduce.input.fileinputformat.split.maxsize: 1000000  # expect: deprecated-key warning
