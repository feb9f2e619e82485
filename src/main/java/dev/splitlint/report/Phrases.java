package dev.splitlint.report;

import dev.splitlint.finding.CountChange;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.finding.Review;
import dev.splitlint.source.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The wording that formats share. */
final class Phrases {
  private Phrases() {}

  /** What a fix leads to and how it is made: {@code (20 maps, unsafe)}. */
  static String outcome(@Nullable Long mapsAfter, boolean automatic, boolean safe) {
    String how = !automatic ? "by hand" : safe ? "safe" : "unsafe";
    return "(" + (mapsAfter == null ? "" : Words.count(mapsAfter, "map") + ", ") + how + ")";
  }

  static String outcome(Fix fix) {
    return outcome(fix.mapsAfter(), fix.isAutomatic(), fix.safe());
  }

  static String fix(Fix fix) {
    return Terminal.plain(fix.title()) + " " + outcome(fix);
  }

  /** The message and then a line for each fix, for formats that have one field for both. */
  static String messageWithFixes(Finding finding) {
    StringBuilder text = new StringBuilder(Terminal.plain(finding.message()));
    String label = "\nFix: ";
    for (Fix fix : finding.fixes()) {
      text.append(label).append(fix(fix));
      label = "\nOr: ";
    }
    return text.toString();
  }

  /** {@code 80 → 8,000 maps}, with a question mark for a side that has no count. */
  static String counts(CountChange change) {
    Long before = change.before();
    Long after = change.after();
    return (before == null ? "?" : Words.number(before))
        + " → "
        + (after == null ? "? maps" : Words.count(after, "map"));
  }

  /** Each affected job's count and then the notes, as inert lines. */
  static List<String> review(Review review) {
    List<String> lines = new ArrayList<>();
    for (CountChange change : review.counts()) {
      lines.add(Terminal.plain(change.job() + ": " + counts(change) + " (" + change.file() + ")"));
    }
    for (String note : review.notes()) {
      lines.add(Terminal.plain(note));
    }
    return lines;
  }
}
