package dev.splitlint.report;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Severity;
import dev.splitlint.source.Span;
import dev.splitlint.source.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Findings for a person at a terminal. */
final class TextReport {
  private final boolean showInfo;
  private final Palette palette;
  private final Writer out;

  TextReport(ReportOptions options, Writer out) {
    this.showInfo = options.showInfo();
    this.palette = new Palette(options.colour());
    this.out = out;
  }

  void write(Results results) throws IOException {
    Map<String, Integer> infoByRule = new TreeMap<>();
    for (Finding finding : results.findings()) {
      if (showInfo || finding.severity() != Severity.INFO) {
        out.write(heading(finding) + excerpt(finding) + "\n");
      } else {
        infoByRule.put(finding.rule(), infoByRule.getOrDefault(finding.rule(), 0) + 1);
      }
    }
    paragraph(infoCounts(infoByRule));
    if (results.review() != null) {
      paragraph(Phrases.review(results.review()));
    }
    Tally tally = Tally.of(results);
    out.write(tally.isClean() ? palette.green(tally.sentence()) : palette.bold(tally.sentence()));
    out.write("\n" + fixable(results.findings()));
  }

  private String heading(Finding finding) {
    Span span = finding.span();
    return palette.bold(Terminal.plain(span.place()) + ":" + span.column() + ":")
        + " "
        + palette.of(finding.severity(), finding.severity() + ":")
        + " "
        + Terminal.plain(finding.message())
        + " "
        + ruleTag(finding.rule())
        + "\n";
  }

  private String excerpt(Finding finding) {
    Excerpt excerpt = Excerpt.of(finding.span());
    String number = "  " + finding.span().line();
    String margin = " ".repeat(number.length());
    StringBuilder text = new StringBuilder();
    text.append(palette.dim(number + " |")).append(' ').append(excerpt.text()).append('\n');
    text.append(palette.dim(margin + " |")).append(" ".repeat(excerpt.indent() + 1));
    text.append(palette.of(finding.severity(), "^".repeat(excerpt.width()))).append('\n');
    String label = "fix:";
    for (Fix fix : finding.fixes()) {
      text.append(margin).append(palette.dim(" = ")).append(palette.green(label)).append(' ');
      text.append(Terminal.plain(fix.title())).append(' ');
      text.append(palette.dim(Phrases.outcome(fix))).append('\n');
      label = " or:";
    }
    return text.toString();
  }

  private List<String> infoCounts(Map<String, Integer> infoByRule) {
    List<String> lines = new ArrayList<>();
    for (Map.Entry<String, Integer> rule : infoByRule.entrySet()) {
      String count = Words.count(rule.getValue(), "finding");
      lines.add(palette.of(Severity.INFO, "info:") + " " + count + " " + ruleTag(rule.getKey()));
    }
    if (!lines.isEmpty()) {
      lines.add(palette.dim("Add --show info to see each one."));
    }
    return lines;
  }

  private static String fixable(List<Finding> findings) {
    int safe = 0;
    int unsafe = 0;
    for (Finding finding : findings) {
      if (finding.automaticFix(false) != null) {
        safe++;
      } else if (finding.automaticFix(true) != null) {
        unsafe++;
      }
    }
    if (safe == 0) {
      return unsafe == 0 ? "" : "--fix --unsafe-fixes would fix " + Words.number(unsafe) + ".\n";
    }
    String more = unsafe == 0 ? "" : ", and " + Words.number(unsafe) + " more with --unsafe-fixes";
    return "--fix would fix " + Words.number(safe) + more + ".\n";
  }

  private String ruleTag(String rule) {
    return palette.dim("[" + Terminal.plain(rule) + "]");
  }

  private void paragraph(List<String> lines) throws IOException {
    if (!lines.isEmpty()) {
      out.write(String.join("\n", lines) + "\n\n");
    }
  }
}
