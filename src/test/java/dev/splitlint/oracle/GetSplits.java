package dev.splitlint.oracle;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Asks whichever Hadoop release loaded this class for a job's splits. It keeps to the methods that
 * all three have.
 */
public final class GetSplits {
  private static final JobConf DEFAULTS = new JobConf();

  static {
    try {
      // Registers the old names of HDFS's keys.
      Class.forName("org.apache.hadoop.hdfs.HdfsConfiguration");
    } catch (ClassNotFoundException e) {
      // Hadoop 1 has only the old names.
    }
    DEFAULTS.set("fs.sized.impl", SizedFileSystem.class.getName());
    DEFAULTS.set("mapred.input.dir", SizedFileSystem.FOLDER);
  }

  private GetSplits() {}

  /** Counts a job file's splits, in a JVM of its own. */
  public static void main(String[] args) throws Exception {
    Path file = Path.of(args[0]);
    System.out.println(count(Files.readString(file), file.getParent(), JobText.read(file).api()));
  }

  @SuppressWarnings("deprecation") // Job.getInstance is not in every release.
  public static long count(String text, Path folder, String api) throws Exception {
    JobText job = new JobText(text, folder);
    JobConf conf = configure(job);
    Object format = ReflectionUtils.newInstance(formatClass(job, api), conf);
    return format instanceof org.apache.hadoop.mapred.InputFormat<?, ?> old
        ? old.getSplits(conf, conf.getNumMapTasks()).length
        : ((org.apache.hadoop.mapreduce.InputFormat<?, ?>) format).getSplits(new Job(conf)).size();
  }

  /** The job's settings over Hadoop's defaults, with its input in the sized file system. */
  static JobConf configure(JobText job) {
    JobConf conf = new JobConf(DEFAULTS);
    job.properties().forEach(property -> conf.set(property.getKey(), property.getValue()));
    SizedFileSystem.hold(
        job.input(),
        job.hadoop() == 1
            ? conf.getLong("dfs.block.size", 64 << 20)
            : conf.getLongBytes("dfs.blocksize", 128 << 20));
    return conf;
  }

  static Class<?> formatClass(JobText job, String api) throws ClassNotFoundException {
    String name =
        switch (job.format()) {
          case "sequence" -> "SequenceFile";
          case "combine-text" -> api.equals("mapred") ? "lib.CombineText" : "CombineText";
          default -> "Text";
        };
    String place = api.equals("mapred") ? "mapred." : "mapreduce.lib.input.";
    return Class.forName("org.apache.hadoop." + place + name + "InputFormat");
  }
}
