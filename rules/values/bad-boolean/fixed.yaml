properties:
  mapreduce.map.speculative: false
