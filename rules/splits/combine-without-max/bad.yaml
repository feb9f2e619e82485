api: mapreduce  # expect: combine-without-max
format: combine-text
input: {files: 2000, file_size: 5 MiB}
