properties:
  dfs.blocksize: 134217728
