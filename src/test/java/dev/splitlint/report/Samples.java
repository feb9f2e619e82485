package dev.splitlint.report;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.splitlint.finding.CountChange;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Review;
import dev.splitlint.finding.RuleInfo;
import dev.splitlint.finding.Severity;
import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Results to report, made without a linter. */
public final class Samples {
  public static final Path ROOT = Path.of("/repo").toAbsolutePath();
  public static final ReportOptions OPTIONS = new ReportOptions(false, false, ROOT, "1.2.3");
  public static final String HEAD = "b".repeat(40);
  public static final String JOB =
      """
      name: daily-clicks
      input: {files: 1, total_size: 10 GiB}
      properties:
        mapred.map.tasks: 20
        mapred.min.split.size: 1024
      """;

  /** Everything that means something to a terminal, a CI log or a Markdown page. */
  public static final String AWKWARD =
      "`a` ``` @name #12 !3 GH-4 <b>x</b> [l](//h) www.example.com *e* $m$ :+1: | 100% &lt; \" {0} 🎉"
          + " \033[31m \u009b \u202e ##[error]\r\n::error::x\n/close\n<!-- splitlint cleared -->";

  private Samples() {}

  /** A file in the repository's jobs folder, as seen from inside that folder. */
  public static SourceFile file(String name, String text) {
    return new SourceFile(ROOT.resolve("jobs").resolve(name), name, text);
  }

  public static Span span(SourceFile file, String text) {
    int start = file.text().indexOf(text);
    return file.span(start, start + text.length());
  }

  public static Edit replace(SourceFile file, String text, String replacement) {
    Span span = span(file, text);
    return new Edit(span.start(), span.end(), replacement);
  }

  public static Finding finding(Severity severity, Span span, String message, Fix... fixes) {
    return new Finding("some-rule", severity, span, "daily-clicks", "key", message, List.of(fixes));
  }

  /** A finding on line 4 of {@link #JOB}, whose first fix is unsafe. */
  public static Finding uselessGoal(SourceFile file) {
    String goal = "mapred.map.tasks: 20";
    String minimum = "mapred.min.split.size: 536870912";
    return new Finding(
        "goal-below-default",
        Severity.WARNING,
        span(file, goal),
        "daily-clicks",
        "mapreduce.job.maps",
        goal + " has no effect",
        List.of(
            new Fix("Set " + minimum, false, 20L, List.of(replace(file, goal, minimum))),
            new Fix("Merge the files", false, null, List.of())));
  }

  public static Finding uselessGoal() {
    return uselessGoal(file("a.yaml", JOB));
  }

  /** A finding on lines 4 and 5 of {@link #JOB}, whose fix deletes both. */
  public static Finding twoLines() {
    SourceFile file = file("a.yaml", JOB);
    Edit deletion = Edit.delete(file.lineStart(4), JOB.length());
    Span span = file.span(deletion.start(), deletion.end());
    return finding(Severity.WARNING, span, "m", new Fix("Remove", true, 80L, List.of(deletion)));
  }

  public static Results results(Finding... findings) {
    return results(List.of(), null, findings);
  }

  public static Results results(List<String> failures, Review review, Finding... findings) {
    RuleInfo rule =
        new RuleInfo(
            "goal-below-default", "Useless goal", Severity.WARNING, true, "", () -> "# Page");
    return new Results(
        List.of(findings), 1, 1, List.of(), failures, Map.of(rule.id(), rule), review);
  }

  public static Review review() {
    CountChange change = new CountChange("jobs/a.yaml", "daily-clicks", 80L, 8000L);
    return new Review("a".repeat(40), HEAD, List.of(change), List.of("The config changed."));
  }

  /** A review with {@link #AWKWARD} in every field that users' text reaches. */
  public static Results awkward() {
    SourceFile file = file("a.yaml", JOB);
    Span goal = span(file, "mapred.map.tasks: 20");
    Fix fix = new Fix(AWKWARD, true, 1L, List.of(new Edit(goal.start(), goal.end(), "a: '```'")));
    Finding finding =
        new Finding(AWKWARD, Severity.ERROR, goal, AWKWARD, "key", AWKWARD, List.of(fix));
    SourceFile odd = new SourceFile(ROOT.resolve("::a,b `c` @d\n.yaml"), "::" + AWKWARD, AWKWARD);
    CountChange change = new CountChange(AWKWARD, AWKWARD, null, 1L);
    return results(
        List.of(AWKWARD),
        new Review("a", HEAD, List.of(change), List.of(AWKWARD, "1. one", "- two", "# three")),
        finding,
        finding(Severity.WARNING, span(odd, "@name"), "::error::x"),
        finding(Severity.WARNING, span(odd, "##[error]"), "/close"),
        finding(Severity.WARNING, span(odd, "::error::x"), "> quoted"));
  }

  public static String write(Format format, Results results) {
    return write(format, results, OPTIONS);
  }

  public static String write(Format format, Results results, ReportOptions options) {
    StringWriter out = new StringWriter();
    try {
      format.write(results, options, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  public static JsonNode json(Format format, Results results) {
    return json(write(format, results));
  }

  public static JsonNode json(String text) {
    try {
      return new ObjectMapper().readTree(text);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
