kind: SparkApplication
metadata: {name: ingest}
spec:
  sparkConf:
    spark.executor.memory: 4g
    "spark.hadoop.fs.s3a.path.style.access": "ture"  # expect: bad-boolean
  hadoopConf:
    fs.s3a.secret.key: "{{ var.value.secret }}"
    fs.gs.project.id: analytics
    mapreduce.map.memory.mb: "64"
    mapreduce.map.java.opts: -Xmx1g
