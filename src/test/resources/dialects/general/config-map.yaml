kind: ConfigMap
data:
  mapred-site.xml: |
    <?xml version="1.0"?>
    <configuration>
      <property>
        <name>mapred.map.memory.mb</name> <!-- expect: unknown-key -->
        <value>2048</value>
      </property>
    </configuration>
  workers: a b
