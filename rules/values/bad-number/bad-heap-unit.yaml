api: mapred
properties:
  mapreduce.map.java.opts: -Xmx2048  # expect: bad-number error: from 2m up
