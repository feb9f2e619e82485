properties:
  mapreduce.map.output.compress.codec: org.apache.hadoop.io.compress.SnappyCodec  # expect: codec-misconfigured warning
