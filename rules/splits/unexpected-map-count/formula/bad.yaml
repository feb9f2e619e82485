api: mapred
input: {file_size: 10 GiB}
expect: {maps: 80}  # expect: unexpected-map-count: The formula gives 1 map
