api: mapred
input: {file_size: 10 GiB}
properties:
  # expect: uber-not-met: gets 80 maps
  # expect: uber-not-met: the input of 10 GiB
  mapreduce.job.ubertask.enable: true
