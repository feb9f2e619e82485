api: mapred
input: {file_size: 1 GiB, block_size: 128 MiB}
properties:
  dfs.blocksize: 32m  # expect: block-size-not-input info
  mapreduce.job.reduces: 4
