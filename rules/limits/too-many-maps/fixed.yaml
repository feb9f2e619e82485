api: mapred
input: {file_size: 10 GiB}
properties:
  mapreduce.job.max.map: 50
  mapreduce.input.fileinputformat.split.minsize: 218103808
