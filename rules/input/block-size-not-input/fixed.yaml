api: mapred
input: {file_size: 1 GiB, block_size: 128 MiB}
properties:
  mapreduce.job.reduces: 4
