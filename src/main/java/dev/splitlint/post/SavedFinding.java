package dev.splitlint.post;

import dev.splitlint.finding.Severity;
import dev.splitlint.report.Remark;
import dev.splitlint.report.Suggestion;
import dev.splitlint.report.Terminal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finding of a saved review. */
record SavedFinding(String fingerprint, Remark remark, @Nullable Suggestion suggestion) {

  static SavedFinding read(Fields finding) {
    String fingerprint = finding.text("fingerprint");
    if (!fingerprint.matches(Bodies.FINGERPRINT)) {
      throw finding.mustBe("fingerprint", "32 hex digits");
    }
    Severity severity = Severity.named(finding.text("severity"));
    if (severity == null) {
      throw finding.mustBe("severity", "error, warning or info");
    }
    Remark remark =
        new Remark(
            finding.text("rule"),
            severity,
            finding.text("path"),
            finding.number("line", 1),
            finding.text("message"),
            finding.objects("fixes", SavedFinding::remedy));
    Suggestion suggestion =
        finding.has("suggestion") ? suggestion(finding.object("suggestion")) : null;
    return new SavedFinding(fingerprint, remark, suggestion);
  }

  private static Remark.Remedy remedy(Fields fix) {
    boolean automatic = !fix.objects("edits", edit -> edit).isEmpty();
    return new Remark.Remedy(
        fix.text("title"), fix.count("maps_after"), automatic, fix.flag("safe"));
  }

  private static @Nullable Suggestion suggestion(Fields suggestion) {
    int line = suggestion.number("line", 1);
    List<String> lines = suggestion.texts("lines");
    if (lines.stream().anyMatch(SavedFinding::actsInsideAFence)) {
      return null;
    }
    return new Suggestion(
        line,
        suggestion.number("end_line", line),
        lines,
        suggestion.text("title"),
        suggestion.flag("safe"));
  }

  /**
   * Suggested lines cannot be escaped. One click must not commit characters that nobody saw, and
   * older GitLab looks for quick actions with a pattern that knows only fences of three backticks.
   */
  private static boolean actsInsideAFence(String line) {
    return line.startsWith("/") || Terminal.hasHidden(line.replace('\t', ' '));
  }
}
