package dev.splitlint.oracle;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.service.Service;

/**
 * HDFS and YARN with one node each. Their classes are named in strings, since only the {@code
 * minicluster} profile has them.
 */
final class MiniCluster implements AutoCloseable {
  private static final String QUICK_START = " -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  private final AutoCloseable hdfs;
  private final Service yarn;

  MiniCluster() throws Exception {
    Configuration conf = new HdfsConfiguration();
    // Hadoop's test jars relax these, and the rules go by a real cluster's defaults.
    conf.setInt("dfs.namenode.fs-limits.min-block-size", 1 << 20);
    conf.setBoolean("yarn.minicluster.control-resource-monitoring", true);
    conf.setBoolean("mapreduce.minicluster.control-resource-monitoring", true);
    conf.setBoolean("yarn.nodemanager.pmem-check-enabled", true);
    conf.setBoolean("yarn.nodemanager.vmem-check-enabled", false);
    // Otherwise the NodeManager leaves the killing to cgroups, which are not in use here.
    conf.setBoolean("yarn.nodemanager.resource.memory.enforced", false);
    conf.setInt("yarn.nodemanager.container-monitor.interval-ms", 250);
    conf.setInt("yarn.minicluster.yarn.nodemanager.resource.memory-mb", 16384);
    conf.setBoolean("yarn.nodemanager.disk-health-checker.enable", false);
    conf.setInt("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", 100);
    conf.setInt("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", 100);
    conf.setDouble("yarn.scheduler.capacity.maximum-am-resource-percent", 0.5);
    conf.set(
        "yarn.app.mapreduce.am.admin-command-opts",
        "-javaagent:" + System.getProperty("loopback.agent") + QUICK_START);
    conf.set("mapreduce.admin.map.child.java.opts", QUICK_START);
    conf.set("mapreduce.admin.reduce.child.java.opts", QUICK_START);
    conf.setInt("mapreduce.map.maxattempts", 1);
    conf.setBoolean("mapreduce.map.speculative", false);
    hdfs =
        Class.forName("org.apache.hadoop.hdfs.MiniDFSCluster")
            .asSubclass(AutoCloseable.class)
            .getConstructor(Configuration.class, int.class, boolean.class, String[].class)
            .newInstance(conf, 1, true, null);
    yarn =
        Class.forName("org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster")
            .asSubclass(Service.class)
            .getConstructor(String.class)
            .newInstance("yarn");
    yarn.init(conf);
    yarn.start();
  }

  /** A job's settings over the cluster's. */
  JobConf configure(JobText job) {
    JobConf conf = new JobConf(yarn.getConfig());
    job.properties().forEach(property -> conf.set(property.getKey(), property.getValue()));
    return conf;
  }

  @Override
  public void close() throws Exception {
    try (hdfs) {
      yarn.stop();
    }
  }
}
