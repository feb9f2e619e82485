package dev.splitlint.cli;

import static dev.splitlint.cli.Workspace.USELESS_GOAL;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilterTest extends WorkspaceTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "  mapreduce.job.maps: 20  # splitlint: ignore goal-below-default -- the input will shrink\n",
        "  # splitlint: ignore goal-below-default\r\n  mapreduce.job.maps: 20\r\n",
        "  mapreduce.job.maps: 20\n# splitlint: ignore-file goal-below-default",
        "  mapred.map.tasks: 20 #splitlint:ignore deprecated-key,goal-below-default\n"
      })
  void aCommentSuppresses(String lines) throws IOException {
    assertThat(
            repo.write("a.yaml", USELESS_GOAL.replace("  mapreduce.job.maps: 20\n", lines))
                .json("check")
                .findings())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "  mapreduce.job.maps: 20  # splitlint: ignore unknown-key -- old\n",
        "  # splitlint: ignore unknown-key\n  mapreduce.job.maps: 20\n",
        "  # splitlint: ignore unknown-key\n  mapreduce.job.maps: 20 # splitlint: ignore file-cap\n"
      })
  void aSuppressionGoesWithTheLineThatAFixRemoves(String lines) throws IOException {
    String head = "api: mapreduce\nformat: text\nproperties:\n";
    String next = "  mapred.job.reduces: 3\n";
    repo.write("a.yaml", head + lines + next).write("b.yaml", head + next + lines.stripTrailing());

    assertThat(repo.json("check", "--fix").findings())
        .containsExactly("a.yaml:4 unknown-key", "b.yaml:4 unknown-key");
    assertThat(repo.read("a.yaml")).isEqualTo(head + next);
    assertThat(repo.read("b.yaml")).isEqualTo(head + next);
  }

  @Test
  void aSuppressionStaysWhileItsLineHoldsAnotherKey() throws IOException {
    String job =
        """
        api: mapreduce
        format: text
        properties: {
          # splitlint: ignore unknown-key
          mapreduce.job.maps: 20, mapred.job.reduces: 3 }
        """;

    assertThat(repo.write("a.yaml", job).json("check", "--fix").findings()).isEmpty();
    assertThat(repo.read("a.yaml")).isEqualTo(job.replace("mapreduce.job.maps: 20, ", ""));
  }

  @Test
  void anXmlCommentCoversThePropertyBelowIt() throws IOException {
    repo.write(
        "job.xml",
        """
        <configuration>
          <!-- splitlint: ignore unknown-key -->
          <property>
            <name>mapred.job.maps</name>
            <value>2</value>
          </property>
        </configuration>
        """);

    assertThat(repo.json("check").json().at("/summary/jobs").asInt()).isEqualTo(1);
    assertThat(repo.json("check").findings()).isEmpty();
  }

  @Test
  void textInQuotesIsNoComment() throws IOException {
    repo.write(
        "a.yaml", USELESS_GOAL + "note: \"x # splitlint: ignore-file goal-below-default\"\n");

    assertThat(repo.json("check").findings()).containsExactly("a.yaml:4 goal-below-default");
  }

  @Test
  void aCommentThatCoversNothingIsReported() throws IOException {
    Workspace.Result result =
        repo.write("a.yaml", "# splitlint: ignore goal-below-default, file-cpa\n" + USELESS_GOAL)
            .json("check");

    assertThat(result.findings())
        .containsExactly(
            "a.yaml:1 unused-suppression",
            "a.yaml:1 unused-suppression",
            "a.yaml:5 goal-below-default");
    assertThat(result.out()).contains("Did you mean file-cap?");
  }

  @Test
  void aBaselineSurvivesMovedLinesAndRespelledKeys() throws IOException {
    assertThat(
            repo.write("jobs/a.yaml", USELESS_GOAL)
                .run("check", "--write-baseline", "base.json")
                .status())
        .isZero();
    repo.write(
        "jobs/a.yaml",
        "# moved\nproperties:\n  mapred.job.reduces: 3\n  mapreduce.job.maps: 25\ninput: {file_size: 11 GiB}\napi: mapred\n");

    assertThat(repo.json("check", "--baseline", "base.json").findings())
        .containsExactly("jobs/a.yaml:3 unknown-key");
  }

  @Test
  void formatVersionOneIsReadAndWritten() throws IOException {
    String stored =
        """
        {
          "version": 1,
          "findings": [
            {"file": "../a.yaml", "job": "a", "rule": "goal-below-default", "subject": "mapreduce.job.maps", "severity": "warning"}
          ]
        }
        """;
    repo.write("a.yaml", USELESS_GOAL)
        .write("lint/base.json", stored)
        .write(".splitlint.yaml", "baseline: lint/base.json\n");

    assertThat(repo.json("check").findings()).isEmpty();
    repo.run("check", "--write-baseline", "lint/new.json");
    assertThat(repo.read("lint/new.json")).isEqualTo(stored);
  }

  @Test
  void writingForSomeFilesKeepsTheOthersEntries() throws IOException {
    repo.write("a.yaml", USELESS_GOAL)
        .write("b.yaml", USELESS_GOAL)
        .run("check", "--write-baseline", "base.json");

    repo.write("a.yaml", Workspace.CLEAN).run("check", "a.yaml", "--write-baseline", "base.json");

    assertThat(repo.read("base.json")).contains("b.yaml").doesNotContain("a.yaml");
  }

  @Test
  void neverOverwritesAFileThatIsNoBaseline() throws IOException {
    assertThat(
            repo.write("a.yaml", USELESS_GOAL).run("check", "--write-baseline", "a.yaml").status())
        .isEqualTo(2);
    assertThat(repo.read("a.yaml")).isEqualTo(USELESS_GOAL);
  }

  @Test
  void refusesANewerOrMissingBaseline() throws IOException {
    repo.write("a.yaml", USELESS_GOAL).write("base.json", "{\"version\": 2, \"findings\": []}");

    assertThat(repo.run("check", "--baseline", "base.json").err())
        .contains("base.json:1", "format version 2");
    repo.write("base.json", "{\"version\": 1, \"findings\": [\n{\"severity\": \"warn\"}]}");
    assertThat(repo.run("check", "--baseline", "base.json").err())
        .contains("base.json:2: this entry needs a severity");
    assertThat(repo.run("check", "--baseline", "gone.json").status()).isEqualTo(2);
  }

  @Test
  void aBaselineExcusesNothingWorseThanItRecorded() throws IOException {
    String job =
        "api: mapred\nproperties: {mapreduce.map.java.opts: -Xmx%s, mapreduce.map.memory.mb: 1024}";
    repo.write("a.yaml", job.formatted("950m"))
        .write("b.yaml", job.formatted("4g"))
        .run("check", "--write-baseline", "base.json");

    repo.write("a.yaml", job.formatted("4g")).write("b.yaml", job.formatted("950m"));

    assertThat(repo.json("check", "--baseline", "base.json").findings())
        .containsExactly("a.yaml:2 heap-over-container");
  }

  @Test
  void aBaselineSurvivesUnnamedJobsChangingPlaces() throws IOException {
    repo.write("a.yaml", USELESS_GOAL + "---\n" + Workspace.CLEAN)
        .run("check", "--write-baseline", "base.json");

    repo.write("a.yaml", Workspace.CLEAN + "---\n" + USELESS_GOAL + "---\n" + USELESS_GOAL);

    assertThat(repo.json("check", "--baseline", "base.json").findings())
        .containsExactly("a.yaml:14 goal-below-default");
  }
}
