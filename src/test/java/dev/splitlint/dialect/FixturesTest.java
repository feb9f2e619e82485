package dev.splitlint.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.finding.Results;
import dev.splitlint.finding.Severity;
import dev.splitlint.job.JobSpec;
import dev.splitlint.ruletest.Fixture;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each family's folder of fixtures, with {@code expect:} comments for its errors and warnings. */
class FixturesTest {
  @ParameterizedTest
  @MethodSource("dev.splitlint.dialect.Samples#names")
  void givesWhatItsCommentsExpectHoweverItIsSaved(String name) {
    Fixture fixture = Samples.fixture(name);
    for (String text : List.of(fixture.text(), "\uFEFF" + fixture.text().replace("\n", "\r\n"))) {
      Results results = Samples.LINTER.check(Path.of(name), text);

      assertThat(results.failures()).isEmpty();
      assertThat(results.skipped()).hasSize(name.startsWith("unrendered") ? 1 : 0);
      assertThat(results.findings())
          .filteredOn(finding -> finding.severity() != Severity.INFO)
          .extracting(finding -> finding.span().line() + " " + finding.rule())
          .containsExactlyInAnyOrderElementsOf(
              fixture.expected().stream().map(each -> each.line() + " " + each.rule()).toList());
    }
  }

  @ParameterizedTest
  @MethodSource("dev.splitlint.dialect.Samples#namesThatParse")
  void isFoundByAWalkAndReadByItsOwnFamily(String name) {
    assertThat(Samples.LINTER.newRun().picks(Samples.ROOT.resolve(name))).isTrue();
    assertThat(Samples.jobs(name, Samples.fixture(name).text()))
        .extracting(JobSpec::dialect)
        .contains(Path.of(name).getName(0).toString());
  }
}
