package dev.splitlint.cli;

import static dev.splitlint.cli.Workspace.CLEAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.lint.Linter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeamRulesTest extends WorkspaceTest {
  private static final String DRL = ".splitlint/rules/mine/mine.drl";

  static String rule(String when, String then) {
    return "rule \"mine\"\n  @summary(\"Mine.\")\n  @severity(\"warning\")\nwhen\n  "
        + when
        + "\nthen\n  "
        + then
        + "\nend\n";
  }

  @Test
  void aRuleWithNoJoinCannotMatchAcrossJobs() throws IOException {
    repo.write(
        DRL, rule("$a: Field(name == \"a\") Field(name == \"b\")", "report.on($a, \"both\");"));
    repo.write(
        "jobs.yaml",
        "jobs:\n  - {api: mapred, a: 1}\n  - {api: mapred, b: 1}\n  - {api: mapred, a: 1, b: 1}\n  - {api: mapred, a: 1}\n");

    assertThat(repo.json("check").findings()).containsExactly("jobs.yaml:4 mine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      $s: Setting(nubmer > 1)    | report.on($s, "x");          | mine.drl:5: Setting has no nubmer. Did you mean number?
      Setting(key == "io.sort.mb")| int unused = 0;             | mine.drl:5: key is always the current name
      Job(name matches "*prod*") | int unused = 0;              | mine.drl:5: "*prod*" is not a regular expression
      Job(name matches "\\w+")   | int unused = 0;              | mine.drl:5: a backslash in
      Job(hadoop > 1, api == "mapred", apiKnown) | int unused = 0; | mine.drl:5: api == "mapred" does not compile
      Setting(number > "abc")    | int unused = 0;              | mine.drl:5: number > "abc" does not compile
      accumulate(Setting(text matches "[a"); $n: count(1)) | int unused = 0; | mine.drl:5: "[a" is not a regular
      java.util.List() from collect(Setting(key == "io.sort.mb")) | int unused = 0; | mine.drl:5: key is always
      $s: Seting()               | report.on($s, "x");          | mine.drl:5: Unable to resolve ObjectType 'Seting'
      $s: Setting(number > )     | report.on($s, "x");          | mine.drl:5:
      $s: Setting()              | report.at($s, "x");          | mine.drl:7: The method at(
      $s: Setting()              | $s.nearest().length();       | mine.drl:1: rule mine failed on job a (a.yaml:1): java.lang.NullPointer
      Setting(nearest.length > 1)| int unused = 0;              | mine.drl:1: rule mine failed on job a (a.yaml:1)
      $s: Setting()              | update($s);                  | rule mine failed on job a (a.yaml:1): it keeps firing itself
      """)
  void aBrokenRuleIsNamedWithItsLine(String when, String then, String message) throws IOException {
    Workspace.Result result = repo.write(DRL, rule(when, then)).write("a.yaml", CLEAN).run("check");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message).hasLineCount(1);
  }

  @Test
  void metadataAndIdsAreChecked() throws IOException {
    String sound = rule("Job()", "");
    repo.write("a.yaml", CLEAN);

    assertThat(repo.write(DRL, sound.replace("  @severity(\"warning\")\n", "")).run("check").err())
        .contains("mine.drl:1", "Add @severity");
    assertThat(repo.write(DRL, sound.replace("@summary", "@sumary")).run("check").err())
        .contains("mine.drl:2", "Did you mean summary?");
    assertThat(repo.write(DRL, sound.replace("mine", "file-cap")).run("check").err())
        .contains("mine.drl:1", "duplicate rule id file-cap");
    repo.write(DRL, sound).write("more/copy.drl", sound);
    assertThat(repo.run("check", "--rules", "more").err())
        .contains("more/copy.drl:1", "duplicate rule id mine");
  }

  @Test
  void aScaffoldedRuleWorksAndItsFixturesStayOutOfWalks() throws IOException {
    repo.run("rule", "new", "too-wide");
    repo.write(
        "a.yaml",
        "\uFEFFproperties: {mapred.reduce.tasks: 900}  # splitlint: ignore deprecated-key\n");

    assertThat(repo.run("rule", "test").out()).isEqualTo("2 passed, 0 failed\n");
    assertThat(repo.run("rule", "test", ".").out()).isEqualTo("2 passed, 0 failed\n");
    assertThat(repo.json("check").findings()).containsExactly("a.yaml:1 too-wide");
    assertThat(repo.run("rules", "too-wide").out()).startsWith("# too-wide");
    assertThat(
            repo.write(".splitlint.yaml", "rules: {too-wide: {max: 1000}}")
                .json("check")
                .findings())
        .isEmpty();
    assertThat(repo.run("rule", "new", "too-wide").status()).isEqualTo(2);
  }

  @Test
  void ruleTestShowsWhatDiffers() throws IOException {
    repo.run("rule", "new", "too-wide");
    repo.write(
        ".splitlint/rules/too-wide/good.yaml",
        "properties:\n  # expect: too-wide\n  mapreduce.job.maps: 1\n  mapreduce.job.reduces: 501\n");
    repo.write(".splitlint/rules/too-wide/fixed.yaml", "properties:\n  mapreduce.job.reduces: 7\n");

    Workspace.Result result = repo.run("rule", "test");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .contains(
            "- line 2: too-wide",
            "+ line 4: too-wide warning",
            "-  mapreduce.job.reduces: 7",
            "+  mapreduce.job.reduces: 500",
            "0 passed, 2 failed");
  }

  @Test
  void factsHideSecrets() throws IOException {
    repo.write("a.yaml", CLEAN + "  fs.s3a.secret.key: hunter2\ndb_password: 123456\n");

    assertThat(repo.run("facts", "a.yaml").out())
        .contains("fs.s3a.secret.key", "Count(", "maps == 200")
        .doesNotContain("hunter2", "123456");
    assertThat(repo.json("facts", "a.yaml").json().findValuesAsText("fact"))
        .contains("Job", "Setting", "Input", "Count", "Task", "Field");
  }

  @Test
  void oneLinterServesManyThreads() throws IOException {
    Linter linter =
        Linter.in(
                repo.write(DRL, rule("$c: Count()", "report.on($c.job(), \"{}\", $c.maps());"))
                    .path("."))
            .withCache(null);

    List<String> counts =
        IntStream.range(100, 300)
            .parallel()
            .mapToObj(
                goal ->
                    linter
                        .check(Path.of("a.yaml"), CLEAN.replace("200", "" + goal))
                        .findings()
                        .get(0)
                        .message())
            .toList();

    assertThat(counts).isEqualTo(IntStream.range(100, 300).mapToObj(String::valueOf).toList());
  }

  @Test
  void rulesBesideJobsHideOnlyTheirOwnFolders() throws IOException {
    repo.write(
        "mine/mine.drl",
        rule("$j: Job(field(\"team\")!.text == \"ads\")", "report.on($j, \"x\");"));
    repo.write("mine/bad.yaml", "team: ads\n" + CLEAN)
        .write("jobs/a.yaml", "team: ads\n" + CLEAN)
        .write("jobs/b.yaml", CLEAN);

    assertThat(repo.json("check", "--rules", ".").findings()).containsExactly("jobs/a.yaml:1 mine");
  }
}
