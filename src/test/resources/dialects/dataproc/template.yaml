jobs:
- stepId: overrides
  hadoopJob:
    mainJarFileUri: gs://jars/examples.jar
    args: [wordcount, -D, mapreduce.map.memory.mb=8192, gs://in, gs://out]
    properties:
      mapreduce.map.java.opts: -Xmx6g
      mapreduce.job.reduces: REDUCERS
- stepId: builds-on-the-cluster
  hadoopJob:
    mainClass: com.example.Sessions
    args:
    - gs://in  # the input
    - -Dmapreduce.task.timeout=0  # expect: late-generic-option
    properties:
      mapreduce.map.java.opts: -Xmx6g  # expect: heap-over-container
- stepId: report
  hiveJob:
    properties: {mapred.reduce.tasks: '-1', mapred.max.split.size: '256000000'}
parameters:
- name: REDUCERS
  fields: ["jobs['overrides'].hadoopJob.properties['mapreduce.job.reduces']"]
placement:
  managedCluster:
    config:
      softwareConfig:
        properties:
          mapred:mapreduce.map.memory.mb: '2048'
          distcp:mapreduce.map.java.opts: -Xmx4g
          dataproc:dataproc.allow.zero.workers: 'true'
