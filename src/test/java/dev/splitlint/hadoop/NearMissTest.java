package dev.splitlint.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NearMissTest {
  @ParameterizedTest
  @CsvSource({
    "mapreduce.map.memroy.mb, mapreduce.map.memory.mb",
    "mapreduce.task.io.sotr.mb, mapreduce.task.io.sort.mb",
    "mapreduce.job.reduce, mapreduce.job.reduces",
    "mapreduce.job.ubertask.enabled, mapreduce.job.ubertask.enable",
    "mapredcue.job.maps, mapreduce.job.maps",
    "mapred.reduce.task, mapreduce.job.reduces",
    "dfs.replicaton, dfs.replication",
    "hadoop.temp.dir, hadoop.tmp.dir",
    "Mapred.map.tasks, mapreduce.job.maps",
    "fs.defaultFs, fs.defaultFS",
    "mapreduce.map.memory_mb, mapreduce.map.memory.mb",
    "mapreduce_job.maps, mapreduce.job.maps",
    "yarn.nodemanager.resource.memory.mb, yarn.nodemanager.resource.memory-mb",
    "mapreduce.job.queue.name, mapreduce.job.queuename",
    "mapred.map.memory.mb, mapreduce.map.memory.mb",
    "mapred.job.maps, mapreduce.job.maps",
    "mapred.reduce.java.opts, mapreduce.reduce.java.opts",
    "mapred.task.io.sort.mb, mapreduce.task.io.sort.mb",
    "mapreduce.map.tasks, mapreduce.job.maps",
    "mapreduce.min.split.size, mapreduce.input.fileinputformat.split.minsize",
    "mapreduce.child.java.opts, mapred.child.java.opts",
    "mapreduce.io.sort.mb, mapreduce.task.io.sort.mb",
  })
  void namesTheKeyThatWasMeant(String typed, String meant) {
    assertThat(Catalog.nearest(typed)).isEqualTo(meant);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mapreduce.job.maps",
        "mapred.map.tasks",
        "hive.exec.parallel",
        "spark.hadoop.mapreduce.job.maps",
        "tez.task.resource.memory.mb",
        "myapp.threshold",
        "fs.gs.block.sizes",
        "fs.s3.maxRetry",
        "fs.s3a.access-key",
        "mapred.job.jvm.num.tasks",
        "mapred.output.direct.EmrFileSystem",
        "mapreduce.outputcommitter.factory.scheme.s3",
        "mapreduce.map.disk",
        "mapreduce.map.output.myapp",
        "mapreduce.tasktracker.taskmemorymanager.monitoringinterval",
        "hadoop.username",
        "dfs.host"
      })
  void isSilentOnKeysThatAreRight(String name) {
    assertThat(Catalog.nearest(name)).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dfs.namenode.rpc-address.ns1.nn1",
        "yarn.resourcemanager.hostname.rm1",
        "fs.wasbx.impl",
        "fs.ftps.host",
        "fs.AbstractFileSystem.hdfs2.impl",
        "hadoop.proxyuser.hue.hosts",
        "yarn.scheduler.capacity.root.etl.capacity",
        "yarn.nodemanager.aux-services.mapreduce.shuffle.class",
        "fs.s3a.bucket.logs.endpoint",
        "mapreduce.map.resource.gpu",
        "ipc.8020.backoff.enable",
        "stream.reduce.input.field.separator"
      })
  void isSilentOnKeysWithAParameter(String name) {
    assertThat(Catalog.nearest(name)).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        ".",
        "fs.",
        "mapreduce..",
        "io.k8s.foo",
        "fs.file-max",
        "net.ipv4.ip_forward",
        "mapred-site.xml",
        "yarn.lock",
        "hadoop.version",
        "hadoop_home",
        "dfs_replication",
        "mapreduce_job_maps",
        "management.port"
      })
  void isSilentOnWhatIsNoKey(String name) {
    assertThat(Catalog.nearest(name)).isNull();
  }

  /** If a real key were missing from the catalogue, would it be called a slip for another? */
  @Test
  void fewRealKeysPassForOneAnother() {
    CatalogFile file = new CatalogFile();
    List<String> confused = new ArrayList<>();
    for (String name : file.namesStartingWith("")) {
      String other = NearMiss.intended(name, file);
      if (other != null
          && !Catalog.find(other).equals(Catalog.find(name))
          && !afterRoot(other).equals(afterRoot(name))) {
        confused.add(name);
      }
    }
    assertThat(confused)
        .containsExactly(
            "hadoop.security.group.mapping.ldap.bind.user",
            "hadoop.security.group.mapping.ldap.bind.users",
            "hadoop.security.group.mapping.provider",
            "hadoop.security.group.mapping.providers",
            "mapred.task.maxpmem",
            "mapred.task.maxvmem",
            "yarn.timeline-service.version",
            "yarn.timeline-service.versions");
  }

  /** Keys with the same letters, such as one class's key in each API, differ only in spelling. */
  private static String afterRoot(String name) {
    return name.substring(name.indexOf('.')).replaceAll("[._-]", "").toLowerCase(Locale.ROOT);
  }
}
