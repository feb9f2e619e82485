# splitlint's config. Every field is optional, and paths start from this file's folder.
version: 1

# Files to pass over, as in .gitignore.
# exclude: [archive/, "*.generated.yaml"]

# The more it knows of the cluster, the less splitlint assumes and the more fixes are safe.
# cluster:
#   version: 3
#   block_size: 128 MiB
#   min_container_mb: 1024
#   max_container_mb: 8192
#   site_files: [conf/mapred-site.xml]

# For each rule: off, a severity, or options. "splitlint rules" lists them.
# rules:
#   deprecated-key: off
#   small-files: {severity: error, min_maps: 2000}

# Input sizes for jobs whose own files cannot carry them.
# jobs:
#   - path: flows/daily.flow
#     name: sessionize
#     input: {listing: listings/clicks.ls}

# Findings to accept for now, written by "splitlint check --write-baseline FILE".
# baseline: splitlint-baseline.json
