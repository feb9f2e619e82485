Configurations:
- Classification: "mapred-site"
  Properties:
    "mapreduce.map.memory.mb": "${map_memory}"
    "mapred.task.io.sort.factor": "50"  # expect: unknown-key
