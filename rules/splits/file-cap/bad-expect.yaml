api: mapred
input: {files: 12, file_size: 500 MiB, codec: gzip}
expect:
  maps: {min: 50}  # expect: file-cap
