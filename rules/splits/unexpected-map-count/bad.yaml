api: mapred
input: {file_size: 10 GiB}
expect:
  maps: {min: 150, max: 250}  # expect: unexpected-map-count error: gets 80 maps, but expects 150 to 250
