api: mapred
input: {file_size: 10 GiB, codec: gzip}  # expect: unsplittable-input: 80 blocks
