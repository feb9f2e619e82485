api: mapred
input:
  files: 4
  total_sise: 10 GiB  # expect: invalid-job error: Did you mean total_size?
