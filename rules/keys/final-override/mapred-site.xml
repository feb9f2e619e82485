<configuration>
  <property>
    <name>mapreduce.task.timeout</name>
    <value>600000</value>
    <final>true</final>
  </property>
</configuration>
