properties:
  mapreduce.map.sort.spill.percent: 80  # expect: fraction-out-of-range error
