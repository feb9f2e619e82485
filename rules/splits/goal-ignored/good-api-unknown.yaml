properties:
  mapreduce.job.maps: 8
