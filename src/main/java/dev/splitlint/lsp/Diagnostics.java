package dev.splitlint.lsp;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.report.Terminal;
import java.util.StringJoiner;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;

/** Findings as an editor shows them. */
final class Diagnostics {
  private Diagnostics() {}

  static Diagnostic of(Finding finding) {
    DiagnosticSeverity severity =
        switch (finding.severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case INFO -> DiagnosticSeverity.Information;
        };
    StringJoiner message = new StringJoiner("\n").add(Terminal.plain(finding.message()));
    for (Fix fix : finding.fixes()) {
      // The others are code actions.
      if (!fix.isAutomatic()) {
        message.add("Fix: " + Terminal.plain(fix.title()));
      }
    }
    return new Diagnostic(
        Positions.rangeOf(finding.span()),
        message.toString(),
        severity,
        Editor.SOURCE,
        finding.rule());
  }
}
