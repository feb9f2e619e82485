shared: &shared
  mapred.reduce.tasks: 10
properties:
  <<: *shared
  mapreduce.job.reduces: 20
