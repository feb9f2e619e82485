package dev.splitlint.cli;

import static dev.splitlint.cli.Workspace.CLEAN;
import static dev.splitlint.cli.Workspace.USELESS_GOAL;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReviewTest extends WorkspaceTest {
  private static final String LISTED =
      "api: mapred\ninput: {listing: logs.ls}\nproperties:\n  mapreduce.job.maps: 20\n";

  @BeforeEach
  void makeBase() throws Exception {
    repo.write("old.yaml", USELESS_GOAL)
        .write("clean.yaml", CLEAN)
        .write("listed.yaml", LISTED)
        .write("logs.ls", "1 1 1073741824 /logs\n");
    repo.write(".splitlint.yaml", "cluster: {site_files: [conf/site.xml]}\n")
        .write("conf/site.xml", "<configuration/>");
    repo.git("init", "--initial-branch=main").commit().git("checkout", "-b", "change");
  }

  private Workspace.Result review(String... more) throws Exception {
    return repo.commit()
        .json(
            Stream.concat(Stream.of("review", "--base", "main"), Arrays.stream(more))
                .toArray(String[]::new));
  }

  @Test
  void reportsWhatTheChangeIntroducesEvenOnALineItDidNotTouch() throws Exception {
    repo.write("old.yaml", "# moved down\n" + USELESS_GOAL)
        .write("clean.yaml", CLEAN.replace("10 GiB", "1000 GiB"));

    assertThat(review().findings()).containsExactly("clean.yaml:4 goal-below-default");
    assertThat(repo.run("review", "--base", "main").out()).contains("clean: 200 → 8,000 maps");
  }

  @Test
  void comparesWithTheMergeBaseAndNotTheTip() throws Exception {
    repo.git("checkout", "main").write("old.yaml", CLEAN).commit().git("checkout", "change");

    assertThat(review().findings()).isEmpty();
  }

  @Test
  void followsRenames() throws Exception {
    Files.createDirectory(repo.path("moved"));
    repo.git("mv", "old.yaml", "moved/new name.yaml");

    Workspace.Result result = review();

    assertThat(result.json().at("/summary/jobs").asInt()).isEqualTo(1);
    assertThat(result.findings()).isEmpty();
  }

  @Test
  void aListingOrASiteFileBringsInItsJobs() throws Exception {
    repo.write("logs.ls", "1 1 10737418240 /logs\n");
    assertThat(review().findings()).containsExactly("listed.yaml:4 goal-below-default");

    repo.write(
        "conf/site.xml",
        "<configuration><property><name>dfs.blocksize</name><value>32m</value></property></configuration>");
    assertThat(review().findings())
        .containsExactly("clean.yaml:4 goal-below-default", "listed.yaml:4 goal-below-default");
  }

  @Test
  void theChangeCannotBringItsOwnRulesConfigOrBaseline() throws Exception {
    Path proof = repo.path("../ran");
    repo.write(
        ".splitlint/rules/mine/mine.drl",
        TeamRulesTest.rule("Job()", "new java.io.File(\"" + proof + "\").mkdir();"));
    repo.write(".splitlint.yaml", "rules: {goal-below-default: off}\n")
        .write("new/.splitlint.yaml", "exclude: ['*']\n")
        .write("new/a.yaml", USELESS_GOAL);

    Workspace.Result result = review();

    assertThat(result.findings()).containsExactly("new/a.yaml:4 goal-below-default");
    assertThat(result.out())
        .contains(
            "The rule .splitlint/rules/mine/mine.drl changed",
            "The config .splitlint.yaml changed");
    assertThat(proof).doesNotExist();
    assertThat(review("--trust-change").findings()).isEmpty();
    assertThat(proof).exists();
  }

  @Test
  void theBasesRulesStillRunWhenTheChangeDeletesThem() throws Exception {
    repo.git("checkout", "main")
        .write(
            ".splitlint/rules/mine/mine.drl",
            TeamRulesTest.rule("$f: Field(name == \"x\")", "report.on($f, \"x\");"));
    repo.commit()
        .git("checkout", "-B", "change")
        .git("rm", "-r", ".splitlint")
        .write("clean.yaml", CLEAN + "x: 1\n");

    assertThat(review().findings()).containsExactly("clean.yaml:5 mine");
  }

  @Test
  void nothingOutsideTheRepositoryIsRead() throws Exception {
    repo.write("../outside.ls", "1 1 10737418240 /logs\n").write("../outside.yaml", USELESS_GOAL);
    Files.createSymbolicLink(repo.path("link.ls"), Path.of("../outside.ls"));
    Files.createSymbolicLink(repo.path("link.yaml"), Path.of("../outside.yaml"));
    repo.write("a.yaml", LISTED.replace("logs.ls", "../outside.ls"))
        .write("b.yaml", LISTED.replace("logs.ls", "link.ls"));
    repo.write("c.yaml", LISTED.replace("listing: logs.ls", "path: ../*.ls"));

    Workspace.Result result = review();

    assertThat(result.findings())
        .containsExactly("a.yaml:2 invalid-job", "b.yaml:2 invalid-job", "c.yaml:2 invalid-job");
    assertThat(result.err()).contains("link.yaml: it is outside the repository");
  }

  @Test
  void mentionsNewSuppressions() throws Exception {
    repo.write(
        "clean.yaml", USELESS_GOAL.replace("20", "20  # splitlint: ignore goal-below-default"));

    assertThat(review().out()).contains("New suppression of goal-below-default at clean.yaml:4");
  }

  @Test
  void saysHowToFetchAMissingBase() {
    Workspace.Result result = repo.run("review", "--base", "origin/main");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("git fetch");
  }

  @Test
  void aHookChecksWhatDependsOnTheStagedFiles() throws Exception {
    assertThat(
            repo.write("notes.md", "mapreduce.job.maps: [")
                .git("add", ".")
                .json("check", "--changed")
                .findings())
        .isEmpty();
    assertThat(repo.git("rm", "logs.ls").json("check", "--changed").findings())
        .containsExactly("listed.yaml:2 invalid-job");
    repo.git("reset", "--hard");
    for (String path :
        List.of(".splitlint.yaml", "conf/site.xml", ".splitlint/rules/gone/gone.drl")) {
      assertThat(repo.json("check", "--changed", path).findings())
          .as(path)
          .containsExactly("old.yaml:4 goal-below-default");
    }
  }

  @Test
  void aHookPassesOverRuleFixtures() throws Exception {
    repo.write(".splitlint/rules/mine/bad.yaml", USELESS_GOAL)
        .write(".splitlint/rules/other/.splitlint.yaml", "")
        .write(".splitlint/rules/other/bad.yaml", USELESS_GOAL);

    assertThat(repo.git("add", ".").json("check", "--changed").findings()).isEmpty();
  }

  @Test
  void aBaselinedFindingIsNotNewAfterARename() throws Exception {
    repo.git("checkout", "main").run("check", "--write-baseline", "base.json");
    repo.commit().git("checkout", "-B", "change").git("mv", "old.yaml", "new.yaml");

    assertThat(review("--baseline", "base.json").findings()).isEmpty();
  }

  @Test
  void unnamedJobsThatChangePlacesBringNothingNew() throws Exception {
    repo.git("checkout", "main")
        .write("two.yaml", USELESS_GOAL + "---\n" + CLEAN)
        .commit()
        .git("checkout", "-B", "change");

    repo.write("two.yaml", CLEAN + "---\n" + USELESS_GOAL.replace("10 GiB", "20 GiB"));

    assertThat(review().findings()).isEmpty();
    assertThat(repo.run("review", "--base", "main").out())
        .contains("two: 200 → 200 maps", "two#2: 80 → 160 maps");
  }

  @Test
  void followsASiteFileThatMovesWithItsConfig() throws Exception {
    String site = "<configuration>\n" + "<!-- the cluster -->\n".repeat(20) + "%s</configuration>";
    repo.git("checkout", "main")
        .write("conf/site.xml", site.formatted(""))
        .commit()
        .git("checkout", "-B", "change");
    repo.git("mv", "conf", "moved")
        .write(
            "moved/site.xml",
            site.formatted("<property><name>dfs.blocksize</name><value>32m</value></property>"));
    repo.write(".splitlint.yaml", repo.read(".splitlint.yaml") + "# edited\n");
    assertThat(review().err()).contains("names conf/site.xml, which does not exist");

    repo.write(".splitlint.yaml", "cluster: {site_files: [moved/site.xml]}\n");
    assertThat(review().findings()).contains("clean.yaml:4 goal-below-default");

    repo.git("rm", "moved/site.xml").write(".splitlint.yaml", "");
    assertThat(review().status()).isZero();
  }
}
