api: mapred
properties:
  mapreduce.job.maps: "{{ maps }}"
  mapreduce.job.reduces: ${reducers}
  mapreduce.map.memory.mb: !Ref Memory
  mapreduce.task.timeout: 0x10
