properties:
  mapreduce.reduce.cpu.vcores: 8  # expect: container-over-maximum error
