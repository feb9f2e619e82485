properties:
  mapred.mapper.class: org.apache.hadoop.mapred.lib.IdentityMapper
  mapred.input.format.class: org.apache.hadoop.mapred.TextInputFormat
