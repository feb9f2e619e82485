package dev.splitlint.report;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Severity;
import java.io.IOException;
import java.io.Writer;

/** JUnit XML: a test case for each finding, which fails unless it is only info. */
final class JunitReport {
  private final ReportOptions options;
  private final Writer out;

  JunitReport(ReportOptions options, Writer out) {
    this.options = options;
    this.out = out;
  }

  void write(Results results) throws IOException {
    Tally tally = Tally.of(results);
    int tests = Math.max(1, results.findings().size() + tally.failures());
    out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    out.write("  <testsuite name=\"splitlint\"" + attribute("tests", tests));
    out.write(attribute("failures", tally.errors() + tally.warnings()));
    out.write(attribute("errors", tally.failures()) + ">\n");
    for (Finding finding : results.findings()) {
      finding(finding);
    }
    for (String failure : results.failures()) {
      testCase("splitlint", failure, "<error" + attribute("message", failure) + "/>");
    }
    if (tally.isClean()) {
      // CI servers take a report without tests for a broken one.
      testCase("splitlint", "no findings", output(tally.sentence()));
    }
    out.write("  </testsuite>\n</testsuites>\n");
  }

  private void finding(Finding finding) throws IOException {
    String path = options.pathOf(finding.file());
    String place = finding.span().line() + ":" + finding.span().column();
    String details = Terminal.plain(path) + ":" + place + ": " + Phrases.messageWithFixes(finding);
    String attributes =
        attribute("type", finding.severity()) + attribute("message", finding.message());
    testCase(
        path,
        finding.rule() + " at " + place,
        finding.severity() == Severity.INFO
            ? output(details)
            : "<failure" + attributes + ">" + escape(details) + "</failure>");
  }

  private void testCase(String className, String name, String content) throws IOException {
    out.write("    <testcase" + attribute("classname", className) + attribute("name", name));
    out.write(">\n      " + content + "\n    </testcase>\n");
  }

  private static String output(String inertLines) {
    return "<system-out>" + escape(inertLines) + "</system-out>";
  }

  private static String attribute(String name, Object value) {
    return " " + name + "=\"" + escape(Terminal.plain(value.toString())) + "\"";
  }

  /**
   * Inert text has no character that XML forbids, and this is far quicker than a general escaper.
   */
  private static String escape(String inert) {
    return inert
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
