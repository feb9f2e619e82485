name: billing-export
hadoop: 3
api: mapreduce
format: text
input:
  files: 40
  file_size: 1 GiB
properties:
  mapreduce.input.fileinputformat.split.minsize: 268435456
  mapreduce.map.java.opts: -Xmx1638m
  mapreduce.job.reduces: 10
expect:
  maps: {min: 100, max: 200}
