api: mapreduce
properties:
  mapred.reducer.new-api: true
  mapred.reducer.class: com.example.Sum
