properties:
  mapreduce.job.reduces: 4
  mapreduce.job.maps: 9
