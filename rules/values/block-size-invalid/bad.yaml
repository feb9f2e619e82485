properties:
  dfs.blocksize: 100000000  # expect: block-size-invalid error: not a multiple
