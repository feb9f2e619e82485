package dev.splitlint.cli;

import static dev.splitlint.cli.Workspace.USELESS_GOAL;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.splitlint.fix.Rewrite;
import dev.splitlint.lint.Linter;
import dev.splitlint.lint.Run;
import dev.splitlint.lint.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;

class FixTest extends WorkspaceTest {
  private static final String BAD =
      "api: mapred\r\nproperties:\r\n  mapreduce.map.memory.mb: '2g'  # big\r\n  mapred.job.maps: 9\r\n";
  private static final String SAFELY_FIXED = BAD.replace("2g", "2048");

  @Test
  void appliesUnsafeFixesOnlyWhenAsked() throws IOException {
    Workspace.Result safe = repo.write("a.yaml", BAD).run("check", "--fix");

    assertThat(repo.read("a.yaml")).isEqualTo(SAFELY_FIXED);
    assertThat(safe.status()).isEqualTo(1);
    assertThat(safe.out()).contains("--unsafe-fixes would fix 1");
    assertThat(repo.run("check", "--fix", "--unsafe-fixes").status()).isZero();
    assertThat(repo.read("a.yaml")).isEqualTo(SAFELY_FIXED.replace("mapred.job", "mapreduce.job"));
  }

  @Test
  void diffChangesNothingAndGitAppliesIt() throws Exception {
    Workspace.Result result = repo.write("my jobs/ä.yaml", BAD).run("check", "--diff");

    assertThat(repo.read("my jobs/ä.yaml")).isEqualTo(BAD);
    assertThat(result.status()).isEqualTo(1);
    repo.write("fix.patch", result.out()).git("apply", "fix.patch");
    assertThat(repo.read("my jobs/ä.yaml")).isEqualTo(SAFELY_FIXED);
  }

  @Test
  void diffShowsNoSecret() throws IOException {
    Workspace.Result result =
        repo.write("a.yaml", BAD + "  fs.s3a.secret.key: hunter2hunter2\r\n")
            .run("check", "--diff");

    assertThat(result.out())
        .contains("+  mapreduce.map.memory.mb: '2048'")
        .doesNotContain("hunter2");
  }

  @Test
  void keepsLinksAndModes() throws IOException {
    repo.write("real.txt", BAD);
    Files.setPosixFilePermissions(
        repo.path("real.txt"), PosixFilePermissions.fromString("rwxr-----"));
    Files.createSymbolicLink(repo.path("a.yaml"), Path.of("real.txt"));

    repo.run("check", "--fix");

    assertThat(repo.path("a.yaml")).isSymbolicLink();
    assertThat(repo.read("real.txt")).isEqualTo(SAFELY_FIXED);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(repo.path("real.txt"))))
        .isEqualTo("rwxr-----");
  }

  @Test
  void leavesAFileThatChangedMeanwhile() throws IOException {
    Run run = Linter.in(repo.write("a.yaml", BAD).path(".")).newRun();
    Rewrite rewrite = run.fix(run.load(Target.of(repo.path("a.yaml"))), false).rewrite();
    repo.write("a.yaml", "edited");

    assertThatThrownBy(rewrite::save).hasMessageContaining("changed while it was being checked");
    assertThat(repo.read("a.yaml")).isEqualTo("edited");
  }

  @Test
  void leavesAFileThatIsNotUtf8() throws IOException {
    byte[] latin1 = ("# café\n" + BAD).getBytes(ISO_8859_1);
    Files.write(repo.path("a.yaml"), latin1);

    Workspace.Result result = repo.run("check", "--fix");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("not UTF-8");
    assertThat(repo.path("a.yaml")).hasBinaryContent(latin1);
  }

  @Test
  void fixesStandardInputToStandardOutput() {
    assertThat(repo.withInput(BAD).run("check", "--fix", "-").out()).isEqualTo(SAFELY_FIXED);
  }

  @Test
  void leavesWhatIsSuppressed() throws IOException {
    String text = USELESS_GOAL.replace("20", "20  # splitlint: ignore goal-below-default");

    repo.write("a.yaml", text).run("check", "--fix", "--unsafe-fixes");

    assertThat(repo.read("a.yaml")).isEqualTo(text);
  }

  @Test
  void rulesThatUndoEachOtherStillSettle() throws IOException {
    repo.write(
        ".splitlint.yaml",
        "rules:\n  value-range: {min: {mapreduce.job.reduces: 9}, max: {mapreduce.job.reduces: 5}}\n");
    repo.write("a.yaml", "properties: {mapreduce.job.reduces: 1}\n")
        .run("check", "--fix", "--unsafe-fixes");
    String once = repo.read("a.yaml");

    repo.run("check", "--fix", "--unsafe-fixes");

    assertThat(repo.read("a.yaml")).isEqualTo(once).contains(": 9");
  }

  @Test
  void neverFallsBackOnAFixThatChangesTheCount() throws IOException {
    repo.write("a.yaml", "base: &b {mapreduce.job.maps: 3}\n" + USELESS_GOAL + "  <<: *b\n")
        .run("check", "--fix", "--unsafe-fixes");

    assertThat(repo.json("explain").json().at("/jobs/0/maps").asInt()).isEqualTo(80);
  }

  @Test
  void noSafeFixRemovesAGoalThatOtherJobsInherit() throws IOException {
    String flow =
        "config:\n  hadoop-inject.mapreduce.job.maps: 50\nnodes:\n  - {name: old, type: hadoopJava}\n";
    repo.write("a.flow", flow)
        .write(
            ".splitlint.yaml",
            "jobs:\n- {name: old, api: mapred}\n- {path: a.flow, api: mapreduce, format: text}\n");

    assertThat(repo.json("check", "--fix").findings()).containsExactly("a.flow:2 goal-ignored");
    assertThat(repo.read("a.flow")).isEqualTo(flow);
  }

  @Test
  void noFixTakesAJobOutOfWhatItExpects() throws IOException {
    repo.write("a.yaml", "api: mapred\ninput: {file_size: 1G}\nexpect: {maps: 1000}\n");

    assertThat(repo.json("check", "--fix", "--unsafe-fixes").findings())
        .containsExactly("a.yaml:2 small-files");
    assertThat(repo.read("a.yaml")).contains("mapreduce.job.maps: 1000");
  }

  @Test
  void aRespellingWakesAValueThatHadoop1PassedOver() throws IOException {
    String job =
        "hadoop: 1\napi: mapred\ninput: {file_size: 1G}\nproperties: {dfs.block.size: 128m}\n";

    repo.write("a.yaml", job).run("check", "--fix");
    assertThat(repo.read("a.yaml")).isEqualTo(job);
    repo.run("check", "--fix", "--unsafe-fixes");
    assertThat(repo.read("a.yaml")).contains("134217728");
  }
}
