<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- Memory -->
  <property>
    <name>mapreduce.map.memory.mb</name>
    <!-- small nodes -->
    <value>1024<!-- MB --></value>
    <final>true</final>
  </property>
  <property>
    <name>mapreduce.map.java.opts</name> <!-- expect: heap-over-container -->
    <value><![CDATA[-Xmx1024m -Dpair=a&b]]></value>
  </property>
  <property name="mapred.reduce.tasks" value="2"/>
  <property><name>dfs.replication</name><value>${dfs.replication}</value></property>
  <property><name>mapreduce.job.queuename</name><value/></property>
</configuration>
