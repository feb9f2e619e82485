properties:
  mapreduce.job.ubertask.enable: true  # expect: uber-not-met: chain job
  mapreduce.job.map.class: org.apache.hadoop.mapreduce.lib.chain.ChainMapper
