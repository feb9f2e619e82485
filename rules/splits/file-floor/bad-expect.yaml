api: mapred
input: {files: 300, file_size: 10 MiB}
expect:
  maps: {max: 30}  # expect: file-floor
