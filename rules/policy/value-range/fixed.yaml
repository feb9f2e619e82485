properties:
  mapreduce.job.reduces: 500
  dfs.blocksize: 67108864
