base: &base
  mapred.task.timeout: &wait 600000  # shared
jobs:
- name: first
  hadoop: 3
  properties: &first
    <<: *base
    mapred.reduce.tasks: 2
- {name: second, hadoop: 3, properties: {mapred.task.timeout: *wait, mapred.reduce.tasks: 2, mapreduce.job.reduces: 2}}
- name: third
  properties: *first
---
api: mapreduce
input: {files: 2, file_size: 1 GiB}
expect: {maps: 4}  # expect: unexpected-map-count
