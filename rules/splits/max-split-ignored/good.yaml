api: streaming
format: text
input: {file_size: 10 GiB}
properties:
  mapred.map.tasks: 160
  mapred.reduce.tasks: 4
