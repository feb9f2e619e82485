api: mapred
input: {files: 300, file_size: 10 MiB}
properties:
  mapred.map.tasks: 100  # expect: file-floor: no setting gives fewer than 300
