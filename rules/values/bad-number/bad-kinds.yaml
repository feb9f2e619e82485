api: mapred
properties:
  mapreduce.map.memory.mb: "2g"  # expect: bad-number error
  mapreduce.reduce.memory.mb: 3000000000  # expect: bad-number error
  mapreduce.map.sort.spill.percent: 80%  # expect: bad-number error
  mapreduce.job.maps: 10k  # expect: bad-number error
  dfs.blocksize: 128MB  # expect: bad-number error
  mapreduce.map.java.opts: -Xmx1.5g -server  # expect: bad-number error
