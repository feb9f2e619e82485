api: mapred
input: {file_size: 10 GiB}
properties:
  mapred.map.tasks: 200  # expect: file-cap: input_file_num, 1
---
api: mapred
input: {file_size: 10 GiB}  # expect: file-cap: compute_map_num, 160
