package dev.splitlint.post;

import dev.splitlint.report.Suggestion;
import org.jspecify.annotations.Nullable;

/** An inline comment that the review calls for, on lines that the diff shows. */
record Draft(SavedFinding finding, FileDiff diff, int firstLine, int lastLine, String body) {
  /** GitHub refuses a body of more than 65,536 characters. */
  private static final int LONGEST_BODY = 65_000;

  /** Null if the finding has no place in the diff. */
  static @Nullable Draft of(Host host, SavedFinding finding, @Nullable FileDiff diff) {
    if (diff == null) {
      return null;
    }
    Suggestion suggestion = finding.suggestion();
    if (suggestion != null && !diff.shows(suggestion.line(), suggestion.endLine())) {
      suggestion = null;
    }
    int first = suggestion == null ? finding.remark().line() : suggestion.line();
    int last = suggestion == null ? first : suggestion.endLine();
    String body = Bodies.comment(host, finding, suggestion);
    boolean fits = diff.shows(first, last) && body.length() <= LONGEST_BODY;
    return fits ? new Draft(finding, diff, first, last, body) : null;
  }

  String path() {
    return finding.remark().path();
  }
}
