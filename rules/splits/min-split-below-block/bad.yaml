api: mapred
input: {file_size: 10 GiB}
properties:
  # expect: min-split-below-block: 64 MiB is not above the 128 MiB block size
  mapred.min.split.size: 67108864
  mapred.reduce.tasks: 4
