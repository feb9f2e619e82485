properties:
  mapreduce.output.fileoutputformat.compress: true
  mapreduce.output.fileoutputformat.compress.codec: org.apache.hadoop.io.compress.GzipCodec
