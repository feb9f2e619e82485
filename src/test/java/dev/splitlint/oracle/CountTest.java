package dev.splitlint.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.splitlint.finding.Finding;
import dev.splitlint.splits.MapCount;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountTest {
  @ParameterizedTest
  @CsvSource({"3, 2000", "2, 500", "1, 500"})
  void everyCountAndEveryCrashIsHadoops(int hadoop, int jobs) {
    Random seeds = new Random(hadoop);
    int crashes = 0;
    for (int index = 0; index < jobs; index++) {
      String yaml = new RandomJob(seeds.nextLong(), hadoop).yaml();
      Long real = RealHadoop.maps(yaml, Splitlint.FOLDER);

      MapCount count = new Splitlint(yaml).count();

      assertThat(count.maps()).as(yaml).isEqualTo(real);
      assertThat(count.crashes()).as(yaml).isEqualTo(real == null);
      crashes += real == null ? 1 : 0;
    }
    assertThat(crashes).as("the jobs reach both outcomes").isBetween(1, jobs / 3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mapreduce | text         | {file_size: 147639500}                   | {}                             | 1
          mapreduce | text         | {file_size: 147639501}                   | {}                             | 2
          mapred    | text         | {file_size: 1 MiB}                       | {}                             | 2
          mapred    | sequence     | {file_size: 1 MiB}                       | {mapred.map.tasks: 1000}       | 11
          mapreduce | text         | {file_size: 1000}                        | {mapred.max.split.size: 0}     | 1000
          mapreduce | combine-text | {files: 3, file_size: 9, codec: gzip}    | {mapred.max.split.size: -1}    | 3
          mapreduce | combine-text | [{file_size: 256 MiB}, {file_size: 0}]   | {mapred.max.split.size: 134217728} | 3
          mapreduce | text         | {file_size: 1 GiB}                       | {app.size: 33554432, mapred.max.split.size: '${app.size}'} | 32
          """)
  void knownBoundaries(String api, String format, String input, String properties, long maps) {
    String yaml =
        "api: %s\nformat: %s\ninput: %s\nproperties: %s\n"
            .formatted(api, format, input, properties);

    assertThat(RealHadoop.maps(yaml, Splitlint.FOLDER)).isEqualTo(maps);
    assertThat(new Splitlint(yaml).count().maps()).isEqualTo(maps);
  }

  @Test
  void theLocalRunnerOverridesTheGoal(@TempDir Path scratch) throws Exception {
    String yaml =
        "{api: mapred, input: {file_size: 1 MiB}, properties: {mapreduce.framework.name: local, mapred.map.tasks: 5}}";

    var job = HadoopJob.submitLocally(new JobText(yaml, scratch), scratch);

    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(
            job.getCounters()
                .findCounter(org.apache.hadoop.mapreduce.TaskCounter.SHUFFLED_MAPS)
                .getValue())
        .isEqualTo(new Splitlint(yaml).count().maps())
        .isOne();
  }

  /** Too many splits for Hadoop to list, so each answer is worked out by hand. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          text         | {files: 50000000, file_size: 300 MiB}         | {}                                 | 150000000
          text         | {files: 50000000, total_size: 50000001}       | {mapred.max.split.size: 1}         | 50000001
          combine-text | {files: 50000000, file_size: 1 MiB}           | {mapred.max.split.size: 134217728} | 390625
          combine-text | {files: 50000000, file_size: 100 MiB}         | {mapred.max.split.size: 134217728} | 25000000
          text         | {file_size: 4611686018427387904}              | {}                                 | 34359738368
          text         | {file_size: 9223372036854775806}              | {mapred.max.split.size: 1}         | 9223372036854775806
          text         | {file_size: 9223372036854775806}              | {mapred.min.split.size: 9223372036854775807} | 1
          combine-text | {file_size: 4611686018427387904}              | {mapred.max.split.size: 268435456} | 17179869184
          combine-text | {file_size: 9223372036854775806}              | {}                                 | 1
          """)
  void hugeInputsAreCountedInClosedForm(String format, String input, String properties, long maps) {
    Splitlint job =
        new Splitlint(
            "api: mapreduce\nformat: %s\ninput: %s\nproperties: %s\n"
                .formatted(format, input, properties));

    assertThat(job.count().maps()).isEqualTo(maps);
    assertThatCode(job::findings).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{files: 50000000, file_size: 1 TiB}",
        "[{file_size: 4611686018427387904}, {file_size: 4611686018427387904}]"
      })
  void anInputThatOverflowsIsAnErrorAndHasNoCount(String input) {
    Splitlint job = new Splitlint("api: mapred\ninput: " + input);

    assertThat(job.count().maps()).isNull();
    assertThat(job.findings()).extracting(Finding::rule).containsExactly("invalid-job");
  }
}
