input: {file_size: 10 GiB}
properties:
  mapreduce.job.maps: 80  # expect: goal-below-default
