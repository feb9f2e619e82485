api: mapred
input: {files: 160, total_size: 10 GiB}
