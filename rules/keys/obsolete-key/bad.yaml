hadoop: 3
properties:
  mapreduce.job.jvm.numtasks: -1  # expect: obsolete-key
  mapreduce.job.reduces: 4
