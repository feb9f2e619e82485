cluster:
  site_files: [mapred-site.xml]  # marks mapreduce.task.timeout final
