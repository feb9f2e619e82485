properties:
  mapreduce.job.map.class: org.apache.hadoop.mapreduce.lib.chain.ChainMapper
