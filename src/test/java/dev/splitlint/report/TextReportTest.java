package dev.splitlint.report;

import static dev.splitlint.report.Samples.JOB;
import static dev.splitlint.report.Samples.ROOT;
import static dev.splitlint.report.Samples.file;
import static dev.splitlint.report.Samples.finding;
import static dev.splitlint.report.Samples.replace;
import static dev.splitlint.report.Samples.results;
import static dev.splitlint.report.Samples.review;
import static dev.splitlint.report.Samples.span;
import static dev.splitlint.report.Samples.uselessGoal;
import static dev.splitlint.report.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Severity;
import dev.splitlint.finding.Skipped;
import dev.splitlint.source.SourceFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TextReportTest {
  @Test
  void showsTheLineTheFixesAndASummary() {
    String expected =
        """
        a.yaml:4:3: warning: mapred.map.tasks: 20 has no effect [goal-below-default]
          4 |   mapred.map.tasks: 20
            |   ^^^^^^^^^^^^^^^^^^^^
            = fix: Set mapred.min.split.size: 536870912 (20 maps, unsafe)
            =  or: Merge the files (by hand)

        Found 1 warning (1 job in 1 file).
        --fix --unsafe-fixes would fix 1.
        """;
    assertThat(write(Format.TEXT, results(uselessGoal()))).isEqualTo(expected);
  }

  @Test
  void aCleanRunIsOneLine() {
    Results results =
        new Results(List.of(), 2, 3, List.of(new Skipped("x", "y")), List.of(), Map.of(), null);
    assertThat(write(Format.TEXT, results))
        .isEqualTo("No findings (3 jobs in 2 files, 1 skipped).\n");
  }

  @Test
  void aFailureIsNeverAnAllClear() {
    assertThat(write(Format.TEXT, results(List.of("x: unreadable"), null)))
        .isEqualTo("Checked 1 job in 1 file. The check is incomplete: 1 failure.\n");
  }

  @Test
  void countsInfoUnlessAskedToShowIt() {
    SourceFile file = file("a.yaml", JOB);
    Fix safe = new Fix("Rename", true, 80L, List.of(replace(file, "name", "id")));
    Finding info = finding(Severity.INFO, span(file, "name"), "is old", safe);
    Results results = results(info, info, uselessGoal());

    assertThat(write(Format.TEXT, results))
        .contains("info: 2 findings [some-rule]\n", "Found 1 warning, 2 info (")
        .endsWith("--fix would fix 2, and 1 more with --unsafe-fixes.\n")
        .doesNotContain("is old");
    assertThat(write(Format.TEXT, results, new ReportOptions(false, true, ROOT, "1")))
        .contains("a.yaml:1:1: info: is old", "Rename (80 maps, safe)")
        .doesNotContain("2 findings");
  }

  @Test
  void aReviewGivesCountsAndNotes() {
    assertThat(write(Format.TEXT, results(List.of(), review())))
        .startsWith("daily-clicks: 80 → 8,000 maps (jobs/a.yaml)\nThe config changed.\n\n");
  }

  @Test
  void colourAddsNothingButColour() {
    Results results = results(uselessGoal());
    String coloured = write(Format.TEXT, results, new ReportOptions(true, false, ROOT, "1"));
    assertThat(coloured).contains("\033[1;33mwarning:\033[0m");
    assertThat(coloured.replaceAll("\033\\[[\\d;]+m", "")).isEqualTo(write(Format.TEXT, results));
  }

  @Test
  void caretsLineUpAfterTabsWideAndHiddenCharacters() {
    assertThat(excerpt("\tkey: 1", "key")).isEqualTo(new Excerpt("    key: 1", 4, 3));
    assertThat(excerpt("日本🎉: 語x", "語x")).isEqualTo(new Excerpt("日本🎉: 語x", 8, 3));
    assertThat(excerpt("e\u0301: key", "key").indent()).isEqualTo(3);
    assertThat(excerpt("\033##[: key", "key")).isEqualTo(new Excerpt("\\u001b##\\[: key", 12, 3));
    assertThat(excerpt("\uFEFF::a:\r\n  b\r\n", "a:\r\n  b")).isEqualTo(new Excerpt("::a:", 2, 2));
  }

  @Test
  void aLongLineIsCutAroundTheSpanBetweenCharacters() {
    String line = "🎉".repeat(500) + " key" + "🎉".repeat(500);
    assertThat(excerpt(line, "key"))
        .isEqualTo(new Excerpt("…" + "🎉".repeat(20) + " key" + "🎉".repeat(48) + "…", 42, 3));
  }

  @Test
  void plainTextIsOneInertLine() {
    assertThat(Terminal.plain("a::b 日本 🎉")).isEqualTo("a::b 日本 🎉");
    assertThat(Terminal.plain(" \u00a0::stop")).isEqualTo(" \u00a0\\::stop");
    assertThat(Terminal.plain("a\r\n\u2028###[b")).isEqualTo("a\\r\\n\\u2028###\\[b");
  }

  private static Excerpt excerpt(String text, String marked) {
    return Excerpt.of(span(file("a.yaml", text), marked));
  }
}
