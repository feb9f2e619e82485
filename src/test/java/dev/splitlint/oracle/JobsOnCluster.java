package dev.splitlint.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.Mapper;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The errors that only HDFS or YARN punishes, and the maps that YARN really launches. */
@Timeout(value = 5, unit = TimeUnit.MINUTES)
class JobsOnCluster {
  private static final String OUTPUT = "/output";

  private static MiniCluster cluster;

  @BeforeAll
  static void start() throws Exception {
    try (ServerSocketChannel anywhere = ServerSocketChannel.open().bind(new InetSocketAddress(0))) {
      assertThat(anywhere.socket().getInetAddress().isLoopbackAddress()).isTrue();
    }
    cluster = new MiniCluster();
  }

  @AfterAll
  static void stop() throws Exception {
    if (cluster != null) {
      cluster.close();
    }
  }

  @ParameterizedTest
  @CsvSource({"'', must divide block size", "-small, less than configured minimum"})
  void blockSizeInvalid(String variant, String complaint) throws IOException {
    FixturePair pair = FixturePair.of("block-size-invalid", variant);

    assertThatThrownBy(() -> withInput(pair.bad())).hasMessageContaining(complaint);
    JobConf fixed = withInput(pair.fixed());
    assertThat(FileSystem.get(fixed).listStatus(FileInputFormat.getInputPaths(fixed)))
        .singleElement()
        .returns(fixed.getLongBytes("dfs.blocksize", 0), file -> file.getBlockSize());
  }

  @Test
  void containerOverMaximum() throws Exception {
    FixturePair pair = FixturePair.of("container-over-maximum", "");

    Job bad = submitMapOnly(pair.bad(), Mapper.class);
    assertThat(bad.waitForCompletion(false)).isFalse();
    assertThat(bad.getStatus().getFailureInfo()).contains("maxContainerCapability");
    assertSucceeds(submitMapOnly(pair.fixed(), Mapper.class));
  }

  @Test
  void heapOverContainer() throws Exception {
    FixturePair pair = FixturePair.of("heap-over-container", "");

    Job bad = submitMapOnly(pair.bad(), HeapFiller.class);
    assertThat(bad.waitForCompletion(false)).isFalse();
    assertThat(bad.getTaskDiagnostics(bad.getTaskCompletionEvents(0, 1)[0].getTaskAttemptId()))
        .anySatisfy(text -> assertThat(text).contains("beyond the 'PHYSICAL' memory limit"));
    assertSucceeds(submitMapOnly(pair.fixed(), HeapFiller.class));
  }

  /** The stuck job is given as long as it takes the fixed one to run from start to finish. */
  @Test
  void slowStartAboveOne() throws Exception {
    FixturePair pair = FixturePair.of("fraction-out-of-range", "-slow-start");

    Job bad = HadoopJob.submit(pair.bad(), withInput(pair.bad()), OUTPUT);
    while (bad.mapProgress() < 1 && !bad.isComplete()) {
      Thread.sleep(200);
    }
    assertSucceeds(HadoopJob.submit(pair.fixed(), withInput(pair.fixed()), OUTPUT));

    assertThat(bad.getJobState()).isEqualTo(JobStatus.State.RUNNING);
    assertThat(launched(bad, JobCounter.TOTAL_LAUNCHED_REDUCES)).isZero();
    bad.killJob();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{api: mapred, input: {file_size: 2 MiB}, properties: {mapred.map.tasks: 3, mapred.reduce.tasks: 0}}",
        "{api: mapreduce, input: [{file_size: 1153434, block_size: 1 MiB}, {file_size: 1153433, block_size: 1 MiB}],"
            + " properties: {mapreduce.job.maps: 9, mapreduce.job.reduces: 0}}",
        "{api: mapreduce, format: combine-text, input: {files: 9, file_size: 100 KiB},"
            + " properties: {mapred.max.split.size: 500000, mapreduce.job.reduces: 0}}"
      })
  void launchesThePredictedMaps(String yaml) throws Exception {
    JobText text = new JobText(yaml, Splitlint.FOLDER);

    Job job = HadoopJob.submit(text, withInput(text), OUTPUT);

    assertSucceeds(job);
    assertThat(launched(job, JobCounter.TOTAL_LAUNCHED_MAPS))
        .isEqualTo(new Splitlint(yaml).count().maps());
  }

  private static long launched(Job job, JobCounter tasks) throws IOException {
    return job.getCounters().findCounter(tasks).getValue();
  }

  private static void assertSucceeds(Job job) throws Exception {
    assertThat(job.waitForCompletion(false)).as(job.getStatus().getFailureInfo()).isTrue();
  }

  private static Job submitMapOnly(JobText text, Class<?> mapper) throws Exception {
    JobConf conf = withInput(text);
    conf.setNumReduceTasks(0);
    conf.set("mapreduce.job.map.class", mapper.getName());
    return HadoopJob.submit(text, conf, OUTPUT);
  }

  /** Writes a job's input to HDFS, through a client that has the job's settings. */
  private static JobConf withInput(JobText text) throws IOException {
    JobConf conf = cluster.configure(text);
    Path folder = new Path("/input-" + UUID.randomUUID());
    try (FileSystem hdfs = FileSystem.newInstance(conf)) {
      for (InputFile file : text.input()) {
        Path path = new Path(folder, file.name());
        long block = file.blockSize() == 0 ? hdfs.getDefaultBlockSize(path) : file.blockSize();
        try (OutputStream out = hdfs.create(path, true, 4096, (short) 1, block)) {
          out.write(new byte[(int) file.size()]);
        }
      }
    }
    FileInputFormat.setInputPaths(conf, folder);
    return conf;
  }

  /** Holds on to two thirds of its heap, for long enough that the NodeManager sees it. */
  public static final class HeapFiller extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    public void run(Context context) throws InterruptedException {
      byte[][] held = new byte[(int) ((Runtime.getRuntime().maxMemory() >> 20) * 2 / 3)][1 << 20];
      Thread.sleep(4000);
      context.setStatus("Held " + held.length + " MB");
    }
  }
}
