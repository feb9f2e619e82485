# A job in block style.
name: clicks
hadoop: 3
api: mapred
input:
  - files: 40  # hourly
    file_size: 256 MiB
properties:
  # The goal.
  mapred.map.tasks: 20
  'mapred.min.split.size': '512m'  # expect: bad-number
  mapreduce:
    map:
      memory.mb: 1024  # small
      java.opts: >-  # folded  # expect: heap-over-container
        -Xmx2g
        -Dsite=a#b
  mapred:
    # nested
    reduce: {tasks: 4}
