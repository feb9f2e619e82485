package dev.splitlint.report;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.finding.Results;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Secrets;
import dev.splitlint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;

/** Takes secrets out of findings before any format sees them. */
final class Redaction {
  private Redaction() {}

  static Results of(Results results) {
    List<Finding> findings = new ArrayList<>(results.findings().size());
    for (Finding finding : results.findings()) {
      findings.add(of(finding));
    }
    return results.withFindings(findings);
  }

  private static Finding of(Finding finding) {
    Secrets secrets = finding.file().secrets();
    List<Fix> fixes = new ArrayList<>(finding.fixes().size());
    for (Fix fix : finding.fixes()) {
      fixes.add(new Fix(secrets.hideIn(fix.title()), fix.safe(), fix.mapsAfter(), fix.edits()));
    }
    return new Finding(
        finding.rule(),
        finding.severity(),
        finding.span(),
        finding.job(),
        finding.subject(),
        secrets.hideIn(finding.message()),
        fixes);
  }

  /** A fix's edits, or none if one may repeat a secret: with stars in it, it would do harm. */
  static List<Edit> shownEdits(SourceFile file, Fix fix) {
    Secrets secrets = file.secrets();
    for (Edit edit : fix.edits()) {
      boolean rewritesSecret =
          !edit.text().isEmpty() && secrets.within(file, edit.start(), edit.end());
      if (rewritesSecret || !secrets.hideIn(edit.text()).equals(edit.text())) {
        return List.of();
      }
    }
    return fix.edits();
  }
}
