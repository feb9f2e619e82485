properties:
  mapreduce.reduce.shuffle.input.buffer.percent: 0.7
