package dev.splitlint.report;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finding's automatic fix as a replacement of whole lines, which is what review tools can apply.
 *
 * @param endLine the last line that is replaced
 * @param lines the new lines without terminators; none if the old ones are only deleted
 */
public record Suggestion(int line, int endLine, List<String> lines, String title, boolean safe) {

  /** Null if there is no such fix, or it would show a secret or quote a line not the finding's. */
  static @Nullable Suggestion of(Finding finding) {
    SourceFile file = finding.file();
    Fix fix = finding.automaticFix(true);
    if (fix == null || Redaction.shownEdits(file, fix).isEmpty()) {
      return null;
    }
    LineChange change = new LineChange(finding.span(), fix.edits());
    if (change.holdsSecret() || change.quotesOtherLines() || change.isMisnumberedForGit()) {
      return null;
    }
    return new Suggestion(change.first(), change.last(), change.after(), fix.title(), fix.safe());
  }

  /** The last line with any of a span in it: one that ends with a line break stops there. */
  static int lastLine(Span span) {
    return span.file().line(Math.max(span.start(), span.end() - 1));
  }
}
