properties:
  mapreduce.map.memory.mb: 16384  # expect: container-over-maximum error
