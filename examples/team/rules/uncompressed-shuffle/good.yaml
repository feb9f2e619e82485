api: mapreduce
input: {file_size: 80 GiB}
properties:
  mapreduce.job.reduces: 0
