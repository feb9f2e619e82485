steps:
  - name: wrapped
    run: sudo -u hdfs hadoop jar a.jar Main in -Dmapreduce.job.reduces=2  # expect: late-generic-option
  - name: in-time
    run: |
      hadoop --loglevel INFO jar a.jar org.example.Driver sort -libjars $(ls a b) \
        -Dmapreduce.job.reduces=`nproc` -D mapred.task.timeout=0 in out
