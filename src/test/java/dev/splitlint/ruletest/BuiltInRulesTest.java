package dev.splitlint.ruletest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.engine.RuleBook;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.RuleInfo;
import dev.splitlint.finding.Severity;
import dev.splitlint.lint.Linter;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.source.DiskTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BuiltInRulesTest {
  private static final Linter LINTER = Linter.in(Path.of("")).withCache(null);
  private static final Path RULES = LINTER.resolve(Path.of("rules"));

  @TestFactory
  Stream<DynamicTest> fixturesPass() {
    Path team = LINTER.resolve(Path.of("examples/team/rules"));
    return Stream.concat(
            new FixtureRunner(LINTER).runUnder(RULES).stream(),
            new FixtureRunner(LINTER.withRules(team)).runUnder(team).stream())
        .map(
            outcome ->
                DynamicTest.dynamicTest(
                    outcome.fixture(),
                    () -> assertThat(outcome.complaints()).as(outcome.fixture()).isEmpty()));
  }

  static List<RuleInfo> rules() {
    return List.copyOf(new RuleBook(List.of(), null).rules().values());
  }

  @ParameterizedTest
  @MethodSource("rules")
  void thePageShowsTheSummaryAndTheFixtures(RuleInfo rule) throws IOException {
    Path folder = folderOf(rule);
    SourceReader reader = new SourceReader(DiskTree.whole(), folder);

    assertThat(rule.page().get())
        .startsWith("# " + rule.id() + "\n\n" + rule.summary() + "\n")
        .contains(
            "## Bad\n\n```yaml\n"
                + Fixture.parse(reader.read(folder.resolve("bad.yaml"))).text()
                + "```")
        .contains(
            "## Good\n\n```yaml\n" + Files.readString(folder.resolve("good.yaml")) + "```",
            "## Fix");
  }

  @ParameterizedTest
  @MethodSource("rules")
  void theGoodExampleSatisfiesEveryOtherRuleToo(RuleInfo rule) throws IOException {
    Results results = LINTER.check(List.of(folderOf(rule).resolve("good.yaml")));

    assertThat(results.jobs()).isPositive();
    assertThat(results.findings())
        .filteredOn(finding -> finding.severity() != Severity.INFO)
        .extracting(Finding::message)
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void theReferenceListsIt(RuleInfo rule) throws IOException {
    String link =
        "[`"
            + rule.id()
            + "`](../rules/"
            + RULES.relativize(folderOf(rule))
            + "/"
            + rule.id()
            + ".md)";

    assertThat(Files.readString(Path.of("docs/rules.md")))
        .contains("| " + link + " | " + rule.severity() + " | " + rule.summary() + " |");
  }

  private static Path folderOf(RuleInfo rule) throws IOException {
    try (Stream<Path> folders = Files.walk(RULES, 2)) {
      return folders.filter(folder -> folder.endsWith(rule.id())).findFirst().orElseThrow();
    }
  }
}
