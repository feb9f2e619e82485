cluster:
  min_container_mb: 1024
