package dev.splitlint.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.util.GenericOptionsParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

/** Hadoop fails on each error rule's bad fixture, and accepts the fixed one. */
class ErrorRulesTest {
  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource({
    "combine-limits-conflict, '', cannot be larger than maximum",
    "combine-limits-conflict, -rack, per rack",
    "bad-number, '', 256m",
    "too-many-maps, '', exceeded limit",
    "mixed-api, '', is incompatible with new map API",
    "mixed-api, -by-class-keys, is incompatible with map compatibility"
  })
  void theSubmitFails(String rule, String variant, String complaint) throws Exception {
    FixturePair pair = FixturePair.of(rule, variant);

    assertThatThrownBy(() -> HadoopJob.submitLocally(pair.bad(), scratch))
        .hasMessageContaining(complaint);
    assertThat(HadoopJob.succeedsLocally(pair.fixed(), scratch)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"good-old-mapper.yaml", "good-old-reducer.yaml"})
  void theTwoSidesOfAJobMayUseDifferentApis(String fixture) throws Exception {
    JobText job = JobText.read(FixturePair.folderOf("mixed-api").resolve(fixture));

    assertThat(HadoopJob.succeedsLocally(job, scratch)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "sort-buffer-invalid, ''",
    "codec-misconfigured, ''",
    "fraction-out-of-range, ''",
    "fraction-out-of-range, -shuffle"
  })
  void aTaskFails(String rule, String variant) throws Exception {
    FixturePair pair = FixturePair.of(rule, variant);

    assertThat(HadoopJob.succeedsLocally(pair.bad(), scratch)).isFalse();
    assertThat(HadoopJob.succeedsLocally(pair.fixed(), scratch)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-combine"})
  void maxSplitNotPositiveExhaustsTheClient(String variant) throws Exception {
    FixturePair pair = FixturePair.of("max-split-not-positive", variant);

    assertThat(java("-Xmx32m", GetSplits.class, pair.badFile())).contains("OutOfMemoryError");
    assertThat(java("-Xmx32m", GetSplits.class, pair.fixedFile())).containsPattern("(?m)^\\d+$");
  }

  /** Not submitted, since the local runner would override the goal. */
  @Test
  void aNegativeGoalThrows() throws Exception {
    FixturePair pair = FixturePair.of("goal-negative", "");

    assertThatThrownBy(() -> GetSplits.count(Files.readString(pair.badFile()), scratch, "mapred"))
        .hasMessageContaining("Illegal Capacity");
    assertThat(RealHadoop.maps(Files.readString(pair.fixedFile()), scratch)).isEqualTo(8);
  }

  @Test
  void aShuffleLimitAboveTheMergeThresholdFailsUnlessTheHeapIsLarge() throws Exception {
    FixturePair pair = FixturePair.of("fraction-out-of-range", "-merge");

    assertThat(java("-Xmx820m", HadoopJob.class, pair.badFile())).endsWith("failed");
    assertThat(java("-Xmx820m", HadoopJob.class, pair.fixedFile())).endsWith("succeeded");
    assertThat(java("-Xmx6g", HadoopJob.class, pair.badFile())).endsWith("succeeded");
  }

  @Test
  void aSortBufferAboveTheHeapFailsTheMap() throws Exception {
    FixturePair pair = FixturePair.of("sort-buffer-invalid", "-heap");

    assertThat(java(heapOf(pair.bad()), HadoopJob.class, pair.badFile())).endsWith("failed");
    assertThat(java(heapOf(pair.fixed()), HadoopJob.class, pair.fixedFile())).endsWith("succeeded");
  }

  @Test
  void badNumbersOfEachKindAreRefused() throws Exception {
    FixturePair pair = FixturePair.of("bad-number", "-kinds");
    JobConf bad = settingsOf(pair.bad());
    JobConf fixed = settingsOf(pair.fixed());

    assertThatThrownBy(() -> bad.getMemoryRequired(TaskType.MAP)).hasMessageContaining("2g");
    assertThatThrownBy(() -> bad.getMemoryRequired(TaskType.REDUCE))
        .hasMessageContaining("3000000000");
    assertThatThrownBy(bad::getNumMapTasks).hasMessageContaining("10k");
    assertThatThrownBy(() -> bad.getLongBytes("dfs.blocksize", 0)).hasMessageContaining("128MB");
    assertThat(java(heapOf(pair.bad()), GetSplits.class, pair.badFile()))
        .contains("Invalid maximum heap size");
    assertThat(fixed.getMemoryRequired(TaskType.MAP)).isEqualTo(2048);
    assertThat(fixed.getLongBytes("dfs.blocksize", 0)).isEqualTo(128 << 20);
    assertThat(JobConf.parseMaximumHeapSizeMB(heapOf(pair.fixed()))).isEqualTo(1536);
  }

  @Test
  void aVariableCycleThrowsAtSubmit() throws Exception {
    Path folder = FixturePair.folderOf("bad-variable");
    JobText bad = JobText.read(folder.resolve("bad.yaml"));

    assertThatThrownBy(() -> HadoopJob.submitLocally(bad, scratch))
        .hasMessageContaining("substitution depth too large");
    assertThat(HadoopJob.succeedsLocally(JobText.read(folder.resolve("good.yaml")), scratch))
        .isTrue();
  }

  @Test
  void aLateOrValuelessOptionIsNotApplied() throws Exception {
    FixturePair pair = FixturePair.of("late-generic-option", "");

    assertThat(reducesOf(pair.badFile())).isNull();
    assertThat(reducesOf(FixturePair.of("late-generic-option", "-no-value").badFile())).isNull();
    assertThat(reducesOf(pair.fixedFile())).isEqualTo("4");
  }

  @Test
  void theCountIsOutsideTheExpectedRange() throws Exception {
    FixturePair pair = FixturePair.of("unexpected-map-count", "");

    assertThat(Files.readString(pair.fixedFile())).contains("{min: 150, max: 250}");
    assertThat(RealHadoop.maps(Files.readString(pair.badFile()), scratch)).isLessThan(150);
    assertThat(RealHadoop.maps(Files.readString(pair.fixedFile()), scratch)).isBetween(150L, 250L);
  }

  private static JobConf settingsOf(JobText job) {
    JobConf conf = new JobConf();
    job.properties().forEach(property -> conf.set(property.getKey(), property.getValue()));
    return conf;
  }

  private static String heapOf(JobText job) {
    return settingsOf(job).get("mapreduce.map.java.opts").split(" ", -1)[0];
  }

  /** The driver takes the program's name off, and hands the rest to the parser. */
  private static String reducesOf(Path dataprocFile) throws IOException {
    Map<String, List<Map<String, Map<String, List<String>>>>> file =
        new Yaml().load(Files.readString(dataprocFile));
    String[] args =
        file.get("jobs").get(0).get("hadoopJob").get("args").stream()
            .skip(1)
            .toArray(String[]::new);
    return new GenericOptionsParser(new Configuration(false), args)
        .getConfiguration()
        .get("mapreduce.job.reduces");
  }

  private String java(String heap, Class<?> main, Path job) throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                heap,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName(),
                job.toString(),
                scratch.toString())
            .redirectErrorStream(true)
            .start();
    try (InputStream output = process.getInputStream()) {
      return new String(output.readAllBytes(), UTF_8).strip();
    }
  }
}
