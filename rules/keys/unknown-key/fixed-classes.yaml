api: mapreduce
properties:
  mapreduce.job.reduce.class: com.example.Sum
---
api: mapred
properties:
  mapred.reducer.class: com.example.Sum
---
properties:
  mapreduce.job.map.class: com.example.Split
