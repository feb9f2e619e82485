<configuration>
  <property><name>mapred.tasktracker.map.tasks.maximum</name><value>4</value></property>
</configuration>
