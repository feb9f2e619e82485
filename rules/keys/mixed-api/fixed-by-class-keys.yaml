properties:
  mapred.mapper.class: org.apache.hadoop.mapred.lib.IdentityMapper
