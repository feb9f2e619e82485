package dev.splitlint.lsp;

import dev.splitlint.finding.Finding;
import dev.splitlint.fix.Rewrite;
import dev.splitlint.lint.LoadedFile;
import dev.splitlint.lint.Run;
import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import java.util.List;

/** A document with its findings. */
record Checked(Document document, Run run, LoadedFile file, List<Finding> findings) {
  SourceFile source() {
    return file.source();
  }

  /** The edits that {@code check --fix} would make. */
  List<Edit> safeFixes() {
    Rewrite rewrite = run.fix(file, false).rewrite();
    return rewrite == null ? List.of() : LineEdits.between(source(), rewrite.after());
  }
}
