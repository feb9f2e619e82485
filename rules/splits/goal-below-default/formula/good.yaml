api: mapred
input: {files: 200, total_size: 10 GiB}
properties:
  mapred.map.tasks: 161
