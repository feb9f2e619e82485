name: sensor-rollup
api: mapreduce
input:
  files: 288
  file_size: 20 MiB
properties:
  mapreduce.input.fileinputformat.split.minsize: 536870912
  mapreduce.job.reduces: 4
