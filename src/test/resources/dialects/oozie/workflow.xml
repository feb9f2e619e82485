<workflow-app xmlns="uri:oozie:workflow:0.5" name="daily">
  <global>
    <configuration>
      <property><name>oozie.launcher.mapreduce.map.memory.mb</name><value>1024</value></property>
      <property><name>queue</name><value>${queue}</value></property>
    </configuration>
  </global>
  <action name="count">
    <map-reduce>
      <configuration>
        <property><name>mapred.mapper.class</name><value>com.example.Count</value></property>
        <property><name>mapred.output.dir</name><value>${mapred.output.dir}/${wf:id()}</value></property>
        <!-- expect: heap-over-container -->
        <property><name>oozie.launcher.mapreduce.map.java.opts</name><value>-Xmx2g</value></property>
      </configuration>
    </map-reduce>
    <ok to="copy"/>
  </action>
  <action name="copy">
    <distcp>
      <arg>/a</arg>
      <arg>-D</arg>
      <!-- the queue -->
      <arg>mapreduce.job.queuename=etl</arg> <!-- expect: late-generic-option -->
    </distcp>
  </action>
</workflow-app>
