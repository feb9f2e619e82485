jobs:
  - stepId: weekly-report
    hadoopJob:
      mainJarFileUri: gs://etl/report.jar
      properties:
        mapred.reduce.memory.mb: "4096"
        mapreduce.map.java.opts: -Xmx2g
