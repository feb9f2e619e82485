properties:
  dfs.blocksize: 128m
