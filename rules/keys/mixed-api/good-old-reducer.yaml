properties:
  mapreduce.job.map.class: org.apache.hadoop.mapreduce.Mapper
  mapred.reducer.class: org.apache.hadoop.mapred.lib.IdentityReducer
