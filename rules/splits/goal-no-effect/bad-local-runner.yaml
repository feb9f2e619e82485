api: mapred
input: {file_size: 1 GiB}
properties:
  mapreduce.framework.name: local
  mapreduce.job.maps: 100  # expect: goal-no-effect: the local runner forces the goal to 1
