api: streaming
format: text
input: {file_size: 10 GiB}
properties:
  mapred.max.split.size: 67108864  # expect: max-split-ignored: To get 160, set mapred.map.tasks: 160
  mapred.reduce.tasks: 4
