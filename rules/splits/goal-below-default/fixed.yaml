api: mapred
input: {file_size: 10 GiB}
properties:
  mapreduce.job.reduces: 4
