jobs:
  - stepId: count
    hadoopJob:
      mainJarFileUri: gs://etl/examples.jar
      args:
        - wordcount
        - -D
        - mapreduce.job.reduces  # expect: late-generic-option error: dropped
        - "4"
