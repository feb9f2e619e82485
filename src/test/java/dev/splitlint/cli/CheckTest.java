package dev.splitlint.cli;

import static dev.splitlint.cli.Workspace.CLEAN;
import static dev.splitlint.cli.Workspace.USELESS_GOAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.spy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.splitlint.finding.Results;
import dev.splitlint.lint.Linter;
import dev.splitlint.report.Format;
import dev.splitlint.source.DiskTree;
import dev.splitlint.source.FileTree;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest extends WorkspaceTest {
  @Test
  void reportsThePlaceTheFixesAndASummary() throws IOException {
    Workspace.Result result =
        repo.write("jobs/a.yaml", USELESS_GOAL)
            .write("compose.yaml", "web: {image: nginx}\n")
            .json("check");

    JsonNode finding = result.json().at("/findings/0");
    assertThat(result.status()).isEqualTo(1);
    assertThat(
            Stream.of("rule", "severity", "file", "job", "line", "column", "end_line", "end_column")
                .map(name -> finding.get(name).asText()))
        .containsExactly("goal-below-default", "warning", "jobs/a.yaml", "a", "4", "3", "4", "25");
    assertThat(finding.get("fixes").findValuesAsText("maps_after")).containsExactly("80", "20");
    assertThat(
            Stream.of("files", "skipped", "jobs")
                .map(name -> result.json().get("summary").get(name).asInt()))
        .containsExactly(1, 1, 1);
  }

  @ParameterizedTest
  @CsvSource({"error, 0", "warning, 1", "info, 1"})
  void failsFromTheChosenSeverity(String severity, int status) throws IOException {
    assertThat(repo.write("a.yaml", USELESS_GOAL).run("check", "--fail-on", severity).status())
        .isEqualTo(status);
  }

  @Test
  void checksTheOtherFilesWhenOneIsMissingOrBroken() throws IOException {
    repo.write("a.yaml", USELESS_GOAL).write("b.yaml", "api: mapred\nproperties: [\n");

    Workspace.Result result = repo.json("check", "gone.yaml", "b.yaml", "a.yaml", "./a.yaml");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("gone.yaml: no such file");
    assertThat(result.findings())
        .containsExactly("a.yaml:4 goal-below-default", "b.yaml:3 syntax-error");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check --format pdf",
        "check --fxi",
        "chekc",
        "plan a.yaml",
        "rules no-such-rule",
        "rule"
      })
  void refusesBadArguments(String line) {
    Workspace.Result result = repo.run(line.split(" ", -1));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).isNotBlank();
  }

  @Test
  void readsStandardInput() {
    assertThat(
            repo.withInput(USELESS_GOAL).json("check", "-", "--stdin-name", "x/a.yaml").findings())
        .containsExactly("x/a.yaml:4 goal-below-default");
  }

  @Test
  void walksHonourGitignoreButNamedFilesDoNot() throws IOException {
    repo.write(".git/HEAD", "")
        .write(".gitignore", "build/\r\n*.tmp.yaml\r\n")
        .write("jobs/.gitignore", "!keep.tmp.yaml\n");
    for (String name :
        List.of("build/a.yaml", "jobs/a.tmp.yaml", "jobs/keep.tmp.yaml", "jobs/B.YML")) {
      repo.write(name, USELESS_GOAL);
    }

    assertThat(repo.json("check").findings())
        .containsExactly(
            "jobs/B.YML:4 goal-below-default", "jobs/keep.tmp.yaml:4 goal-below-default");
    assertThat(repo.json("check", "jobs").findings()).hasSize(2);
    assertThat(repo.json("check", "build/a.yaml").findings()).hasSize(1);
  }

  @Test
  void survivesLinkLoopsAndBinaryFilesAndSaysWhatItSkipped() throws IOException {
    repo.write("a.yaml", USELESS_GOAL).write("blob.yaml", "\0\1\2");
    Files.createSymbolicLink(repo.path("loop"), repo.path("."));
    Files.createSymbolicLink(repo.path("self.yaml"), repo.path("self.yaml"));

    Workspace.Result result = repo.json("check", "--verbose");

    assertThat(result.findings()).containsExactly("a.yaml:4 goal-below-default");
    assertThat(result.err())
        .contains(
            "Skipped blob.yaml: it cannot be parsed", "Skipped self.yaml: it is not a plain file");
  }

  @Test
  void aFileThatCannotBeReadIsAFailureAndNotAPass() throws IOException {
    repo.write("a.yaml", CLEAN);
    FileTree files = spy(DiskTree.whole());
    doThrow(new AccessDeniedException("a.yaml")).when(files).open(repo.path("a.yaml"));

    Results results =
        Linter.in(repo.path(".")).withFiles(files, files).check(List.of(Path.of(".")));

    assertThat(results.failures()).containsExactly("a.yaml: permission denied");
    assertThat(results.files()).isZero();
  }

  @Test
  void coloursOnlyATerminalAndHonoursNoColor() throws IOException {
    repo.write("a.yaml", USELESS_GOAL);

    assertThat(repo.run("check").out()).doesNotContain("\u001B");
    assertThat(repo.onTerminal().run("check").out()).contains("\u001B[");
    assertThat(repo.with("NO_COLOR", "1").run("check").out()).doesNotContain("\u001B");
  }

  @Test
  void writesSeveralFormatsInOneRun() throws IOException {
    Workspace.Result result =
        repo.write("a.yaml", USELESS_GOAL)
            .run("check", "--output", "sarif=out.sarif", "--output", "junit=out.txt");

    assertThat(result.out()).contains("a.yaml:4:3: warning");
    assertThat(repo.read("out.sarif")).contains("\"ruleId\"");
    assertThat(repo.read("out.txt")).contains("<testsuite");
  }

  @Test
  void manyFilesComeOutInPathOrder() throws IOException {
    for (int number = 100; number < 400; number++) {
      repo.write(number + ".yaml", USELESS_GOAL);
    }

    assertThat(repo.json("check").findings()).hasSize(300).isSorted();
  }

  @Test
  void explainAndPlanGiveTheDocumentedJson() throws IOException {
    repo.write("a.yaml", USELESS_GOAL).write("b.yaml", "api: mapred\n");

    JsonNode jobs = repo.json("explain").json().get("jobs");
    JsonNode plan = repo.json("plan", "a.yaml", "--maps", "20").json();

    assertThat(jobs.at("/0/maps").asInt()).isEqualTo(80);
    assertThat(jobs.at("/0/formula").toString())
        .isEqualTo(
            "{\"default_num\":160,\"goal_num\":20,\"split_size\":67108864,\"split_num\":160,\"compute_map_num\":160,\"final_map_num\":1}");
    assertThat(jobs.at("/1/maps").isNull()).isTrue();
    assertThat(
            repo.json("explain", "a.yaml", "--model", "formula").json().at("/jobs/0/maps").asInt())
        .isEqualTo(1);
    assertThat(plan.get("properties").toString())
        .isEqualTo(
            "{\"mapreduce.input.fileinputformat.split.minsize\":\"536870912\",\"mapreduce.job.maps\":null}");
    assertThat(repo.run("plan", "b.yaml", "--maps", "20").err())
        .contains("b.yaml:1", "no input sizes");
  }

  @Test
  void aSecretUnderAMistypedKeyStaysHidden() throws IOException {
    repo.write(
        "a.yaml", "properties:\n  fs.s3a.secrt.key: hunter1\n  fs.s3a.session.tokn: hunter2\n");

    for (Format format : Format.values()) {
      assertThat(repo.run("check", "--format", format.toString()).out())
          .contains("unknown-key")
          .doesNotContain("hunter");
    }
  }

  @Test
  void aPathThroughALinkToTheWorkingFolderIsTheSameFile() throws IOException {
    Path link = Files.createSymbolicLink(repo.path("../link"), repo.path("."));
    repo.write("a.yaml", USELESS_GOAL).run("check", "--write-baseline", "base.json");

    assertThat(repo.json("check", link.toString()).findings())
        .containsExactly("a.yaml:4 goal-below-default");
    assertThat(repo.json("check", "--baseline", link + "/base.json").findings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jobs:\n  a: {api: mapred, REST}",
        "# a list\n- {api: mapred, REST}",
        "{api: mapred,\njobs: [{REST}]}"
      })
  void findsAJobHoweverItIsListed(String shape) throws IOException {
    repo.write(
        "a.yaml",
        shape.replace("REST", "input: {file_size: 10g}, properties: {mapreduce.job.maps: 20}"));

    assertThat(repo.json("check").findings()).containsExactly("a.yaml:2 goal-below-default");
    assertThat(repo.run("explain").out()).doesNotContain("The API is");
  }

  @Test
  void aHadoopKeyOutsidePropertiesIsNotPassedOver() throws IOException {
    repo.write("a.yaml", "api: mapred\nproperties:\nmapreduce.job.maps: abc\n");

    assertThat(repo.run("check").out())
        .contains("a.yaml:3:1: error: mapreduce.job.maps belongs under properties.");
  }

  @ParameterizedTest
  @ValueSource(ints = {4095, 4096, 8192, 10_000})
  void aLongListingLosesNoLineAndNumbersABadOne(int lines) throws IOException {
    String listing = "2026-09-02 21:37:53 100 logs/a.gz\n".repeat(lines);
    repo.write("a.yaml", "api: mapred\ninput: {listing: a.ls}\n").write("a.ls", listing);

    assertThat(repo.json("explain").json().at("/jobs/0/maps").asInt()).isEqualTo(lines);
    assertThat(repo.write("a.ls", listing + "oops\n" + listing).run("check").out())
        .contains("a.ls:" + (lines + 1) + ":");
  }

  @Test
  void aListingOfSubfoldersAloneGivesNoCount() throws IOException {
    repo.write("logs.ls", "drwxr-xr-x   - etl hadoop 0 2026-10-13 12:15 /logs/day=1\n")
        .write("a.yaml", "input: {listing: logs.ls}\nexpect: {maps: 10}\n");

    assertThat(repo.json("check").findings()).isEmpty();
    assertThat(repo.run("explain").out()).contains("unknown: the input has only subfolders");
  }

  @Test
  void anEmptyPathIsNotTheCurrentFolder() throws IOException {
    Workspace.Result result =
        repo.write("a.yaml", Workspace.USELESS_GOAL).run("check", "--fix", "--unsafe-fixes", "");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("is empty");
    assertThat(repo.read("a.yaml")).isEqualTo(Workspace.USELESS_GOAL);
  }

  @Test
  void aFormatOfTheOtherApiGivesAnErrorAndNoCount() throws IOException {
    repo.write(
        "a.yaml",
        "api: streaming\nformat: org.apache.hadoop.mapreduce.lib.input.TextInputFormat\ninput: {file_size: 1G}");

    assertThat(repo.json("check").findings()).containsExactly("a.yaml:2 invalid-job");
    assertThat(repo.json("explain").json().at("/jobs/0/maps").isNull()).isTrue();
  }
}
