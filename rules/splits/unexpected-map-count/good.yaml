api: mapred
input: {file_size: 10 GiB}
properties:
  mapreduce.job.maps: 200
expect:
  maps: {min: 150, max: 250}
