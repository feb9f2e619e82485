properties:
  mapred.map.memory.mb: 2048  # expect: unknown-key: Did you mean mapreduce.map.memory.mb?
