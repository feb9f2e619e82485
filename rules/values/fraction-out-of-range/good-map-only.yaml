properties:
  mapreduce.job.reduces: 0
  mapreduce.map.sort.spill.percent: 80
