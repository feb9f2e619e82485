properties:
  mapreduce.task.timeout: 0  # expect: final-override: mapred-site.xml:3
  mapreduce.job.reduces: 4
