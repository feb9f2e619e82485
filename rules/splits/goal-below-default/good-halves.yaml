# Unset means 2, which halves this file, so a goal of 1 does matter.
api: mapred
input: {file_size: 135 MiB}
properties:
  mapred.map.tasks: 1
