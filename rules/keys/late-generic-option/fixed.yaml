jobs:
  - stepId: count
    hadoopJob:
      mainJarFileUri: gs://etl/examples.jar
      args:
        - wordcount
        - -Dmapreduce.job.reduces=4
        - gs://etl/in
        - gs://etl/out
