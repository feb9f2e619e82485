jobs:
  - stepId: count
    hadoopJob:
      mainJarFileUri: gs://etl/examples.jar
      args:
        - wordcount
        - gs://etl/in
        - gs://etl/out
        - -Dmapreduce.job.reduces=4  # expect: late-generic-option error
