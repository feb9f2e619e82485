name: nightly  # expect: required-key: mapreduce.job.queuename is required
properties:
  mapreduce.job.reduces: 4
