api: mapred
input: {files: 300, file_size: 10 MiB}
properties:
  mapred.min.split.size: 1073741824  # expect: file-floor: use format: combine-text
  mapred.reduce.tasks: 4
