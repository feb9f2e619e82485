api: mapreduce
input: {file_size: 10 GiB}
properties:
  mapreduce.input.fileinputformat.split.maxsize: 67108864
  mapreduce.job.reduces: 4
