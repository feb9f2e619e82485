name: sessionize
api: mapreduce
format: sequence
input:
  files: 48
  file_size: 1 GiB
properties:
  mapreduce.input.fileinputformat.split.minsize: 67108864
  mapreduce.job.reduces: 24
