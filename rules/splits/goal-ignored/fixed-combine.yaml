api: mapred
format: combine-text
properties:
  mapred.max.split.size: 268435456
