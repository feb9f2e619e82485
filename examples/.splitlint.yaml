version: 1
cluster:
  block_size: 128 MiB
  site_files: [conf/mapred-site.xml]
  max_container_mb: 8192
