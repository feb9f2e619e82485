api: mapred
format: combine-text
input: {files: 300, file_size: 10 MiB}
properties:
  mapred.max.split.size: 1073741824
  mapred.reduce.tasks: 4
