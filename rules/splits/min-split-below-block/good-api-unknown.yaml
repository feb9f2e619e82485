# It matters on the old API, and nothing says that this job is on the new one.
input: {file_size: 100 MiB}
properties:
  mapred.min.split.size: 100663296
  mapred.max.split.size: 268435456
