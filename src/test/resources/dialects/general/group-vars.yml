hdfs_site:
  dfs.permissions.enabled: no
  dfs.replication: "{{ replicas }}"
  dfs.blocksize: {{ block }}
pillar:
  mapred.map.memory.mb:  # expect: unknown-key
    value: 1536
pairs:
  # one by one
  - name: mapreduce.task.io.sort.mb  # expect: bad-number
    value: 1g
  - {name: mapred.reduce.tasks, value: 3}
help:
  dfs.replication: How many copies to keep
  mapred.map.tasks: mapreduce.job.maps
client_opts: -Dmapred.map.memory.mb=1
note: Never pass -Dmapred.map.memory.mb=1 to it.
