properties:
  dfs.blocksize: 100000256
