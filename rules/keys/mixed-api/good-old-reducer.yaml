properties:
  mapreduce.job.map.class: com.example.NewMapper
  mapred.reducer.class: com.example.OldReducer
