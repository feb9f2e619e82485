api: mapred
input: {files: 80, file_size: 128 MiB, codec: gzip}
