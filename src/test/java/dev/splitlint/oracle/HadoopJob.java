package dev.splitlint.oracle;

import java.nio.file.Path;
import java.util.UUID;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/** Submits a job whose mapper and reducer, unless it names its own, pass their input on. */
final class HadoopJob {
  private HadoopJob() {}

  /** Runs a job file in the local runner, in a JVM of its own. */
  public static void main(String[] args) throws Exception {
    boolean succeeded = succeedsLocally(JobText.read(Path.of(args[0])), Path.of(args[1]));
    System.out.println(succeeded ? "succeeded" : "failed");
  }

  static boolean succeedsLocally(JobText text, Path scratch) throws Exception {
    return submitLocally(text, scratch).waitForCompletion(false);
  }

  static Job submitLocally(JobText text, Path scratch) throws Exception {
    JobConf conf = GetSplits.configure(text);
    conf.set("hadoop.tmp.dir", scratch.toString());
    conf.set("mapreduce.jobtracker.staging.root.dir", scratch.resolve("staging").toString());
    return submit(text, conf, scratch.toString());
  }

  static Job submit(JobText text, JobConf conf, String outputParent) throws Exception {
    FileOutputFormat.setOutputPath(
        conf, new org.apache.hadoop.fs.Path(outputParent, "output-" + UUID.randomUUID()));
    conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 100);
    boolean isOld = "mapred".equals(text.api());
    if (!text.format().equals("text")) {
      conf.set(
          isOld ? "mapred.input.format.class" : "mapreduce.job.inputformat.class",
          GetSplits.formatClass(text, text.api()).getName());
    }
    if (isOld) {
      // What JobClient does before it submits.
      conf.setBooleanIfUnset("mapred.mapper.new-api", false);
      conf.setBooleanIfUnset("mapred.reducer.new-api", false);
    }
    Job job = Job.getInstance(conf);
    job.submit();
    return job;
  }
}
