package dev.splitlint.report;

import static dev.splitlint.report.Samples.file;
import static dev.splitlint.report.Samples.finding;
import static dev.splitlint.report.Samples.replace;
import static dev.splitlint.report.Samples.span;
import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.finding.Fix;
import dev.splitlint.finding.Severity;
import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SuggestionTest {
  private static final SourceFile FILE = file("a.yaml", "\uFEFFa: 1\r\nb: 2 # own\r\nc: 3\r\nd: 4");

  @Test
  void replacesWholeLinesWithoutTerminatorsOrByteOrderMark() {
    assertChange(suggest("b", replace(FILE, "2", "5")), 2, 2, "b: 5 # own");
    assertChange(suggest("a", replace(FILE, "a", "z")), 1, 1, "z: 1");
  }

  @Test
  void deletesLines() {
    assertChange(suggest("b", replace(FILE, "b: 2 # own\r\n", "")), 2, 2);
    assertChange(suggest("d", replace(FILE, "\r\nd: 4", "")), 4, 4);
    assertChange(suggest("a", replace(FILE, "c: 3\r\n", "")), 3, 3);
  }

  @Test
  void anInsertionKeepsTheFindingsOwnLine() {
    assertChange(
        suggest("b", Edit.insert(FILE.lineEnd(2), "\r\nn: 0")), 2, 2, "b: 2 # own", "n: 0");
    assertChange(
        suggest("b", Edit.insert(FILE.lineStart(3), "n: 0\r\n")), 2, 2, "b: 2 # own", "n: 0");
    assertChange(
        suggest("b", Edit.insert(FILE.lineEnd(1), "\r\nn: 0")), 2, 2, "n: 0", "b: 2 # own");
  }

  @Test
  void mayReplaceANeighbourButNotQuoteIt() {
    assertChange(
        suggest("b", replace(FILE, "2", "5"), replace(FILE, "c: 3", "e: 6")),
        2,
        3,
        "b: 5 # own",
        "e: 6");
    assertThat(suggest("b", replace(FILE, "3", "6"))).isNull();
    assertThat(suggest("b", replace(FILE, "2", "5"), replace(FILE, "d: 4", "e: 6"))).isNull();
  }

  @Test
  void mayQuoteTheBareKeyOfABlockThatItEmpties() {
    SourceFile bare = file("a.yaml", "properties:\n  maps: 1\n");
    SourceFile valued = file("a.yaml", "owner: x\n  maps: 1\n");

    assertChange(
        suggest(span(bare, "maps"), replace(bare, "\n  maps: 1", " {}")), 1, 2, "properties: {}");
    assertThat(suggest(span(valued, "maps"), replace(valued, "\n  maps: 1", " {}"))).isNull();
  }

  @Test
  void isLeftOutWhenItsLineHoldsASecret() {
    SourceFile file = file("a.yaml", "{maps: 1, password: 'hunter22'}\n");
    assertThat(suggest(span(file, "maps"), replace(file, "1", "2"))).isNull();
  }

  @Test
  void isLeftOutWhereGitCountsLinesDifferently() {
    SourceFile file = file("a.yaml", "a: 1\rb: 2\nc: 3\n");
    assertThat(suggest(span(file, "c"), replace(file, "3", "4"))).isNull();
  }

  @Property(seed = "5", tries = 2000)
  void givesTheSameLinesAsTheEdit(
      @ForAll("lines") String text,
      @ForAll("lines") String inserted,
      @ForAll @IntRange(max = 12) int own,
      @ForAll @IntRange(max = 12) int from,
      @ForAll @IntRange(max = 6) int length) {
    SourceFile file = file("a.yaml", "k" + text);
    int size = file.text().length();
    Edit edit = new Edit(Math.min(from, size), Math.min(from + length, size), inserted);
    Suggestion suggestion = suggest(file.span(own % size, own % size + 1), edit);
    if (suggestion != null) {
      List<String> lines = new ArrayList<>(file.text().lines().toList());
      lines.subList(suggestion.line() - 1, suggestion.endLine()).clear();
      lines.addAll(suggestion.line() - 1, suggestion.lines());
      assertThat(lines).isEqualTo(Edit.apply(file.text(), List.of(edit)).lines().toList());
    }
  }

  @Provide
  Arbitrary<String> lines() {
    return Arbitraries.strings().withChars("ab \n").ofMaxLength(12);
  }

  private static Suggestion suggest(String key, Edit... edits) {
    return suggest(span(FILE, key), edits);
  }

  private static Suggestion suggest(Span span, Edit... edits) {
    return Suggestion.of(
        finding(Severity.WARNING, span, "m", new Fix("t", true, null, List.of(edits))));
  }

  private static void assertChange(Suggestion actual, int line, int endLine, String... lines) {
    assertThat(actual).isEqualTo(new Suggestion(line, endLine, List.of(lines), "t", true));
  }
}
