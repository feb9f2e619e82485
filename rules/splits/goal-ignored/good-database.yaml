api: mapreduce
format: org.apache.hadoop.mapreduce.lib.db.DBInputFormat
properties:
  mapreduce.job.maps: 8
