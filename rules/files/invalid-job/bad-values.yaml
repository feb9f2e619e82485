api: mapred
hadoop: 4  # expect: invalid-job
format: sequnce  # expect: invalid-job: sequence
input:
  - files: -3  # expect: invalid-job
    file_size: big  # expect: invalid-job
---
api: mapred
input:
  listing: missing.ls  # expect: invalid-job: no such file
