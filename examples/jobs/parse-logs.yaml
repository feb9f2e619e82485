name: parse-logs
api: streaming
input:
  listing: ../listings/clicks.ls
properties:
  mapreduce.job.maps: 100
  mapreduce.job.reduces: 0
