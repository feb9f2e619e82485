api: mapred
input: {file_size: 20 TiB}  # expect: too-many-maps warning
