api: mapred
format: combine-text
properties:
  mapred.map.tasks: 10  # expect: goal-ignored
  mapred.max.split.size: 268435456
