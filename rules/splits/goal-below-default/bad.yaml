api: mapred
input: {file_size: 10 GiB}
properties:
  # expect: goal-below-default: already makes 80 maps. To get 20, set mapred.min.split.size: 536870912
  mapred.map.tasks: 20
  mapreduce.job.reduces: 4
