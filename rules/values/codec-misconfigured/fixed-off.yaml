properties:
  mapreduce.map.output.compress.codec: org.apache.hadoop.io.compress.SnappyCodec
  mapreduce.map.output.compress: true
