api: mapred
input: {file_size: 1 TiB}  # expect: map-budget: 8,192 maps
