properties:
  mapred.map.tasks: -1  # expect: goal-negative warning: assumes the mapred API
