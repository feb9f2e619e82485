api: mapreduce
format: text
input: {file_size: 10 GiB}
properties:
  mapreduce.job.maps: 160  # expect: goal-ignored: To get 160, set mapreduce.input.fileinputformat.split.maxsize
  mapreduce.job.reduces: 4
