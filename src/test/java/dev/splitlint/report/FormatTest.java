package dev.splitlint.report;

import static dev.splitlint.report.Samples.JOB;
import static dev.splitlint.report.Samples.OPTIONS;
import static dev.splitlint.report.Samples.awkward;
import static dev.splitlint.report.Samples.file;
import static dev.splitlint.report.Samples.finding;
import static dev.splitlint.report.Samples.json;
import static dev.splitlint.report.Samples.replace;
import static dev.splitlint.report.Samples.results;
import static dev.splitlint.report.Samples.review;
import static dev.splitlint.report.Samples.span;
import static dev.splitlint.report.Samples.uselessGoal;
import static dev.splitlint.report.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.atLeastOnce;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;

import com.fasterxml.jackson.databind.JsonNode;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Severity;
import dev.splitlint.source.SourceFile;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds for every format. */
class FormatTest {
  @ParameterizedTest
  @EnumSource
  void flushesAndNeverCloses(Format format) throws IOException {
    Writer out = mock(Writer.class);
    format.write(results(uselessGoal()), OPTIONS, out);
    verify(out, atLeastOnce()).flush();
    verify(out, never()).close();
  }

  @ParameterizedTest
  @EnumSource
  void usersTextIsInertInALog(Format format) {
    String output = write(format, awkward());
    assertThat(output).contains("@name", "🎉").endsWith("\n");
    assertThat(output).doesNotContain("\033", "\u009b", "\u202e", "\r", "##[");
    assertThat(output.lines().filter(line -> line.strip().startsWith("::")))
        .hasSize(format == Format.GITHUB ? 6 : 0);
  }

  @ParameterizedTest
  @EnumSource
  void showsNoSecretAndNoOtherLine(Format format) {
    SourceFile file = file("a.yaml", "owner: neighbour\ndb.password: hunter22\nuser: neighbour\n");
    Fix fix =
        new Fix("Quote hunter22", true, null, List.of(replace(file, "hunter22", "'hunter22'")));
    Finding finding =
        finding(Severity.ERROR, span(file, "db.password"), "hunter22 is exposed", fix);
    assertThat(write(format, results(List.of(), review(), finding)))
        .contains("is exposed")
        .doesNotContain("hunter22", "neighbour");
  }

  @ParameterizedTest
  @EnumSource(
      names = {"TEXT", "JSON"},
      mode = EnumSource.Mode.EXCLUDE)
  void ciFormatsNameFilesFromTheRepositoryRoot(Format format) {
    assertThat(write(format, results(uselessGoal())))
        .contains("jobs/a.yaml")
        .doesNotContain("/repo");
  }

  @ParameterizedTest
  @EnumSource
  void reportsAnEmptyFile(Format format) {
    Finding finding = finding(Severity.ERROR, file("a.yaml", "\uFEFF").span(0, 0), "is empty");
    assertThat(write(format, results(finding))).contains("is empty");
  }

  @Test
  void eachFormatCountsColumnsInItsOwnUnit() {
    SourceFile file = file("a.yaml", "\uFEFFa: 1\r\n{é🎉: 1, key: 2}\r\n");
    Results results = results(finding(Severity.WARNING, span(file, "key"), "m"));

    JsonNode json = json(Format.JSON, results).at("/findings/0");
    assertThat(List.of(json.get("column").asInt(), json.get("end_column").asInt()))
        .containsExactly(9, 12);
    assertThat(json(Format.SARIF, results).findValue("region"))
        .isEqualTo(json("{\"startLine\":2,\"startColumn\":10,\"endLine\":2,\"endColumn\":13}"));
    assertThat(json(Format.RDJSON, results).findValue("range"))
        .isEqualTo(
            json("{\"start\":{\"line\":2,\"column\":13},\"end\":{\"line\":2,\"column\":16}}"));
    assertThat(write(Format.GITHUB, results)).contains("line=2,endLine=2,col=9,endColumn=12,");
    assertThat(write(Format.TEXT, results)).startsWith("a.yaml:2:9: ");
    assertThat(write(Format.JUNIT, results)).contains("some-rule at 2:9");
    assertThat(write(Format.MARKDOWN, results)).contains("`jobs/a.yaml:2`");
    assertThat(json(Format.GITLAB, results).findValue("begin").asInt()).isEqualTo(2);
  }

  @Test
  void fingerprintsSurviveMovedLinesAndTellTwinsApart() {
    List<String> prints =
        json(Format.JSON, results(uselessGoal(), uselessGoal())).findValuesAsText("fingerprint");
    Results moved = results(uselessGoal(file("a.yaml", "# new\n\n" + JOB)));

    assertThat(prints).hasSize(2).doesNotHaveDuplicates();
    assertThat(json(Format.GITLAB, moved).findValuesAsText("fingerprint"))
        .containsExactly(prints.get(0));
    assertThat(json(Format.SARIF, moved).findValuesAsText("splitlint/v1"))
        .containsExactly(prints.get(0));
  }
}
