api: mapreduce
input: {file_size: 10 GiB}
properties:
  mapreduce.job.queuename: adhoc
  mapreduce.map.memory.mb: 1024
