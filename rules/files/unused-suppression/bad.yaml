properties:
  # expect: unused-suppression: no bad-number finding
  mapreduce.job.reduces: 4  # splitlint: ignore bad-number
