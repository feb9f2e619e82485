api: mapreduce
input: {file_size: 100 MiB, block_size: 32 MiB}
properties:
  mapreduce.job.ubertask.enable: true
