properties:
  mapreduce.map.speculative: no  # expect: bad-boolean
