properties:
  mapreduce.output.fileoutputformat.compress: true
  mapreduce.output.fileoutputformat.compress.codec: gzip  # expect: codec-misconfigured error
