properties:
  mapreduce.map.sort.spill.percent: 0.8
