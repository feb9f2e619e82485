api: mapred
input: {file_size: 10 GiB}
properties:
  mapreduce.job.max.map: 50  # expect: too-many-maps error: gets 80 maps
