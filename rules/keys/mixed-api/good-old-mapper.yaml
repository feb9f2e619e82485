properties:
  mapred.mapper.class: org.apache.hadoop.mapred.lib.IdentityMapper
  mapreduce.job.reduce.class: org.apache.hadoop.mapreduce.Reducer
