api: mapreduce
properties:
  mapreduce.reducer.class: com.example.Sum  # expect: unknown-key: Did you mean mapreduce.job.reduce.class?
---
api: mapred
properties:
  mapreduce.reducer.class: com.example.Sum  # expect: unknown-key: Did you mean mapred.reducer.class?
---
properties:
  mapreduce.mapper.class: com.example.Split  # expect: unknown-key: Did you mean mapreduce.job.map.class?
