properties:
  mapreduce.reduce.cpu.vcores: 4
