name: reindex
owner: search
api: mapreduce
input:
  files: 100
  file_size: 1 GiB
properties:
  mapreduce.job.queuename: adhoc
  mapreduce.map.memory.mb: 4096
  mapreduce.map.output.compress: true
