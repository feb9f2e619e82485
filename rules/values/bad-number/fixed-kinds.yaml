api: mapred
properties:
  mapreduce.map.memory.mb: "2048"
  mapreduce.reduce.memory.mb: 3000000000
  mapreduce.map.sort.spill.percent: 0.80
  mapreduce.job.maps: 10k
  dfs.blocksize: 134217728
  mapreduce.map.java.opts: -Xmx1536m -server
