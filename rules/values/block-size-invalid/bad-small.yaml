properties:
  dfs.blocksize: 128  # expect: block-size-invalid error: below the NameNode
