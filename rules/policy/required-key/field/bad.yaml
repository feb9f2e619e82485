api: mapred  # expect: required-key: owner
