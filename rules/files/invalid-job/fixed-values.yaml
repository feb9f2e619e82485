api: mapred
hadoop: 4
format: sequence
input:
  - files: -3
    file_size: big
---
api: mapred
input:
  listing: missing.ls
