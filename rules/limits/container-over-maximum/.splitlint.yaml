cluster:
  max_container_mb: 8192
  max_container_vcores: 4
