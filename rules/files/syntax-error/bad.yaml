api: mapred
properties:
  mapred.map.tasks: 200
   mapred.reduce.tasks: 4  # expect: syntax-error error
