package dev.splitlint.report;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Severity;
import dev.splitlint.source.Span;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Workflow commands, which GitHub Actions shows as annotations. */
final class GithubReport {
  private final ReportOptions options;
  private final Writer out;

  GithubReport(ReportOptions options, Writer out) {
    this.options = options;
    this.out = out;
  }

  void write(Results results) throws IOException {
    for (Finding finding : results.findings()) {
      String level = finding.severity() == Severity.INFO ? "notice" : finding.severity().toString();
      String properties = place(finding.span()) + ",title=" + property(finding.rule());
      command(level, properties, Phrases.messageWithFixes(finding));
    }
    for (String failure : results.failures()) {
      command("error", "title=splitlint", Terminal.plain(failure));
    }
    List<String> review = results.review() == null ? List.of() : Phrases.review(results.review());
    if (!review.isEmpty()) {
      command("notice", "title=splitlint review", String.join("\n", review));
    }
  }

  /** An annotation may have columns only if it lies on one line. */
  private String place(Span span) {
    String file = property(options.pathOf(span.file()));
    String lines =
        "file=" + file + ",line=" + span.line() + ",endLine=" + Suggestion.lastLine(span);
    return span.line() == span.endLine()
        ? lines + ",col=" + span.column() + ",endColumn=" + span.endColumn()
        : lines;
  }

  private void command(String level, String properties, String message) throws IOException {
    out.write("::" + level + " " + properties + "::" + data(message) + "\n");
  }

  private static String data(String inertLines) {
    return inertLines.replace("%", "%25").replace("\n", "%0A");
  }

  private static String property(String value) {
    return data(Terminal.plain(value)).replace(":", "%3A").replace(",", "%2C");
  }
}
