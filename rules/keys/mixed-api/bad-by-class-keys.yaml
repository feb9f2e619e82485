properties:
  mapred.mapper.class: org.apache.hadoop.mapred.lib.IdentityMapper
  mapreduce.job.inputformat.class: org.apache.hadoop.mapreduce.lib.input.TextInputFormat  # expect: mixed-api
  mapred.input.format.class: org.apache.hadoop.mapred.TextInputFormat
