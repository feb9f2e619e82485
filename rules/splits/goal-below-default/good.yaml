api: mapred
input: {file_size: 10 GiB}
properties:
  mapred.min.split.size: 536870912
  mapreduce.job.reduces: 4
