properties:
  mapreduce.reduce.shuffle.input.buffer.percent: 70  # expect: fraction-out-of-range error
