hadoop: 1
properties:
  mapred.job.reuse.jvm.num.tasks: -1
