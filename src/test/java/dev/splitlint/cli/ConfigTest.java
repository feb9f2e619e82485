package dev.splitlint.cli;

import static dev.splitlint.cli.Workspace.CLEAN;
import static dev.splitlint.cli.Workspace.USELESS_GOAL;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest extends WorkspaceTest {
  @Test
  void theNearestConfigDecides() throws IOException {
    repo.write(".splitlint.yaml", "rules: {goal-below-default: error}\n")
        .write("a.yaml", USELESS_GOAL);
    repo.write("old/.splitlint.yaml", "rules: {goal-below-default: off}\n")
        .write("old/deep/b.yaml", USELESS_GOAL);

    JsonNode findings = repo.json("check").json().get("findings");

    assertThat(findings.findValuesAsText("file")).containsExactly("a.yaml");
    assertThat(findings.findValuesAsText("severity")).containsExactly("error");
  }

  @Test
  void aConfigAboveTheRepositoryIsNotRead() throws IOException {
    repo.write("../.splitlint.yaml", "rules: {goal-below-default: off}\n")
        .write(".git/HEAD", "")
        .write("a.yaml", USELESS_GOAL);

    assertThat(repo.json("check").findings()).hasSize(1);
  }

  @Test
  void excludeHoldsForNamedFiles() throws IOException {
    repo.write(".splitlint.yaml", "exclude: [old/, \"**/*.gen.yaml\"]\n")
        .write("old/a.yaml", USELESS_GOAL)
        .write("x/b.gen.yaml", USELESS_GOAL);

    assertThat(repo.json("check", "old/a.yaml", "x/b.gen.yaml").findings()).isEmpty();
    assertThat(repo.json("check").findings()).isEmpty();
  }

  @Test
  void includeNarrowsAWalkAndAdmitsOtherNames() throws IOException {
    repo.write(".splitlint.yaml", "include: [\"jobs/*.job\"]\n")
        .write("jobs/a.job", USELESS_GOAL)
        .write("b.yaml", USELESS_GOAL);

    assertThat(repo.json("check").findings()).containsExactly("jobs/a.job:4 goal-below-default");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      rules: {goal-below-defualt: off}                          | Did you mean goal-below-default?
      rules: {small-files: {min_mpas: 3}}                       | Did you mean min_maps?
      rules: {small-files: {min_maps: many}}                    | must be a number
      rules: {file-cap: eror}                                   | Did you mean error?
      overrides: [{paths: nowhere/, rules: {fil-cap: off}}]     | Did you mean file-cap?
      exlude: [a]                                               | Did you mean exclude?
      cluster: {block_size: -1}                                 | block_size must be a size
      cluster: {site_files: [no.xml]}                           | names no.xml, which does not exist
      baseline: no.json                                         | names no.json, which does not exist
      rule_dirs: [none]                                         | names none, which does not exist
      version: 2                                                | version must be 1
      rules: [                                                  | not valid YAML
      """)
  void aMistakeInTheConfigIsAFailureWithItsPlace(String config, String message) throws IOException {
    Workspace.Result result =
        repo.write(".splitlint.yaml", config).write("a.yaml", CLEAN).run("check");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(".splitlint.yaml:1: ", message);
  }

  @Test
  void policiesCanBeScopedByPath() throws IOException {
    repo.write(
        ".splitlint.yaml",
        "overrides:\n  - paths: [adhoc/]\n    rules:\n      map-budget: {max: 100}\n");
    repo.write("adhoc/a.yaml", CLEAN).write("etl/a.yaml", CLEAN);

    assertThat(repo.json("check").findings()).containsExactly("adhoc/a.yaml:2 map-budget");
  }

  @Test
  void givesSizesAndAnApiToAJobThatCannotCarryThem() throws IOException {
    repo.write(
        ".splitlint.yaml",
        "jobs:\n  - {path: flows/*.yaml, name: count, api: mapred, input: {file_size: 10 GiB}}\n");
    repo.write(
        "flows/a.yaml",
        """
        jobs:
          - stepId: count
            hadoopJob:
              properties: {mapreduce.job.maps: "20"}
          - stepId: other
            hadoopJob:
              properties: {mapreduce.job.maps: "20"}
        """);

    assertThat(repo.json("check").findings()).containsExactly("flows/a.yaml:4 goal-below-default");
    assertThat(repo.json("explain").json().findValuesAsText("maps")).containsExactly("80", "null");
  }

  @Test
  void anErrorInAFragmentNeedsTheClusterToConfirmADefault() throws IOException {
    repo.write(
        "mrjob.conf",
        "runners:\n  hadoop:\n    hadoop_version: 2.7.3\n    jobconf: {mapreduce.map.java.opts: -Xmx2g}\n");
    JsonNode assumed = repo.json("check").json().at("/findings/0");
    repo.write(".splitlint.yaml", "cluster: {site_files: [site.xml]}\n")
        .write("site.xml", site("mapreduce.map.memory.mb", "1024"));

    assertThat(assumed.get("severity").asText()).isEqualTo("warning");
    assertThat(assumed.get("message").asText()).contains("This assumes");
    assertThat(repo.json("check").json().at("/findings/0/severity").asText()).isEqualTo("error");
  }

  @Test
  void explainSaysWhichSiteFileAValueCameFrom() throws IOException {
    repo.write(".splitlint.yaml", "cluster: {site_files: [site.xml]}\n")
        .write("site.xml", site("dfs.blocksize", "256m"));

    assertThat(repo.write("a.yaml", USELESS_GOAL).run("explain", "a.yaml").out())
        .contains(": 40 maps", "the cluster's at site.xml:1");
  }

  @Test
  void aSiteFileCannotPullInAnotherFile() throws IOException {
    repo.write(".splitlint.yaml", "cluster: {site_files: [site.xml]}\n")
        .write("size.txt", "268435456")
        .write("a.yaml", USELESS_GOAL);
    repo.write(
        "site.xml",
        "<!DOCTYPE c [<!ENTITY size SYSTEM \""
            + repo.path("size.txt").toUri()
            + "\">]>"
            + site("dfs.blocksize", "&size;"));

    assertThat(repo.run("explain", "a.yaml").out()).contains("unknown count");
  }

  @Test
  void initWritesAConfigWhoseExamplesAllWork() throws IOException {
    repo.run("init");
    String starter = repo.read(".splitlint.yaml");
    repo.write(".splitlint.yaml", starter.replaceAll("(?m)^# ((?:[a-z_]+:| ).*)", "$1"))
        .write("a.yaml", CLEAN);
    repo.write("conf/mapred-site.xml", "<configuration/>")
        .write("splitlint-baseline.json", "{\"version\": 1}");

    assertThat(repo.read(".splitlint.yaml")).contains("\ncluster:\n  version: 3");
    assertThat(repo.run("check").status()).isZero();
    assertThat(repo.run("init").err()).contains("already exists");
  }

  private static String site(String key, String value) {
    return "<configuration><property><name>"
        + key
        + "</name><value>"
        + value
        + "</value></property></configuration>";
  }

  @Test
  void aFinalValueSizesTheTasks() throws IOException {
    String job =
        "api: mapred\nproperties:\n  mapreduce.map.memory.mb: %s\n  mapreduce.map.java.opts: -Xmx%s\n";
    repo.write(".splitlint.yaml", "cluster: {site_files: [a-site.xml]}")
        .write(
            "a-site.xml",
            "<configuration><property><name>mapreduce.map.memory.mb</name><value>2048</value><final>true</final></property></configuration>")
        .write("fits.yaml", job.formatted(1024, "1600m"))
        .write("large.yaml", job.formatted(8192, "6g"))
        .write("same.yaml", job.formatted("0x800", "1600m"));

    assertThat(repo.json("check").findings())
        .containsExactly(
            "fits.yaml:3 final-override",
            "large.yaml:3 final-override",
            "large.yaml:4 heap-over-container");
  }
}
