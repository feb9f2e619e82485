properties:
  mapreduce.job.jvm.numtasks: -1  # splitlint: ignore obsolete-key -- our fork reads it
