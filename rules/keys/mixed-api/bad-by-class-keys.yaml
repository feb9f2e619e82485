properties:
  mapred.mapper.class: com.example.OldMapper
  mapreduce.job.inputformat.class: com.example.NewFormat  # expect: mixed-api
