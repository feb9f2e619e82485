rules:
  value-range:
    min: {dfs.blocksize: 64 MiB}
    max: {mapreduce.job.reduces: 500}
