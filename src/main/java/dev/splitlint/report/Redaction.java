package dev.splitlint.report;

import dev.splitlint.finding.Fix;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Secrets;
import dev.splitlint.source.SourceFile;
import java.util.List;

/** Keeps secrets out of the edits that a format shows. */
final class Redaction {
  private Redaction() {}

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
