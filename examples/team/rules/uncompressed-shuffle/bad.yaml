api: mapreduce  # expect: uncompressed-shuffle
input: {file_size: 80 GiB}
properties:
  mapreduce.job.reduces: 20
