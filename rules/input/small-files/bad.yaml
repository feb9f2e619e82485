api: mapreduce
input: {files: 20000, file_size: 1 MiB}  # expect: small-files: 20,000 maps read 1 MiB each
