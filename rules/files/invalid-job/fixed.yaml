api: mapred
input:
  files: 4
  total_size: 10 GiB
