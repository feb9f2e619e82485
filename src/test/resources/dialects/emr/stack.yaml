Resources:
  Sort:
    Type: AWS::EMR::Step
    Properties:
      JobFlowId: !Ref Cluster
      HadoopJarStep:
        Jar: command-runner.jar
        Args:
          - hadoop-streaming
          - -D
          - !Sub mapreduce.job.reduces=${Reducers}
          - -Dmapreduce.map.java.opts=-Xmx3g  # expect: heap-over-container
          - -input
          - !Ref Input
          - -jobconf
          - mapred.task.io.sort.mb=200  # expect: unknown-key
  Cluster:
    Type: AWS::EMR::Cluster
    Properties:
      Configurations:
        - Classification: mapred-site
          ConfigurationProperties:
            mapreduce.map.memory.mb: 2048
            mapreduce.reduce.memory.mb: !Ref ReduceMemory
            mapreduce.task.timeout: {Ref: Timeout}
        - Classification: hadoop-env
          Configurations:
            - Classification: export
              ConfigurationProperties:
                HADOOP_OPTS: -Dmapred.map.memory.mb=1
