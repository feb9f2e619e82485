properties:
  mapreduce.job.reduces: 900  # expect: value-range: 500
  dfs.blocksize: 16m  # expect: value-range: 64 MiB
