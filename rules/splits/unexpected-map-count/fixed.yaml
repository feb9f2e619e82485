api: mapred
input: {file_size: 10 GiB}
expect:
  maps: {min: 150, max: 250}
properties:
  mapreduce.job.maps: 150
