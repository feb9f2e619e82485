api: streaming
format: text
input: {file_size: 10 GiB}
properties:
  mapred.reduce.tasks: 4
