image: @REPOSITORY@/spark
hadoopConf: {dfs.replication: 3}
