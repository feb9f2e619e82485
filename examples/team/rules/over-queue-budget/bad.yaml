api: mapreduce
input: {file_size: 10 GiB}
properties:
  mapreduce.job.queuename: adhoc  # expect: over-queue-budget: 80 maps of 2 GiB
  mapreduce.map.memory.mb: 2048
