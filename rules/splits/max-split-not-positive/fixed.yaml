api: mapreduce
input: {file_size: 1 GiB}
properties:
  mapreduce.job.reduces: 4
