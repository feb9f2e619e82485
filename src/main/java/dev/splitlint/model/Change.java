package dev.splitlint.model;

import dev.splitlint.finding.Fix;
import dev.splitlint.job.Amendment;
import dev.splitlint.job.AmendmentEdits;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.job.Traits;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fix that a rule can offer. It is unsafe unless the rule says otherwise. */
public final class Change {
  private final String title;
  private final boolean safe;
  private final List<Edit> edits;
  private final @Nullable Long mapsAfter;

  Change(String title, List<Edit> edits, @Nullable Long mapsAfter) {
    this(Words.capitalised(title), false, edits, mapsAfter);
  }

  private Change(String title, boolean safe, List<Edit> edits, @Nullable Long mapsAfter) {
    this.title = title;
    this.safe = safe;
    this.edits = edits;
    this.mapsAfter = mapsAfter;
  }

  static Change of(ResolvedJob job, List<Amendment> amendments) {
    Long mapsAfter = job.amended(amendments).prediction().count().maps();
    Traits.Expected expected = job.spec().traits().expected();
    boolean breaksExpectation =
        expected != null
            && expected.isMetBy(job.prediction().count().maps())
            && !expected.isMetBy(mapsAfter);
    return new Change(
        Amendment.describe(amendments),
        breaksExpectation ? List.of() : AmendmentEdits.of(job, amendments),
        mapsAfter);
  }

  /** Vouches that the job behaves the same on any input, so that plain {@code --fix} applies it. */
  public Change safe() {
    return safeIf(true);
  }

  public Change safeIf(boolean condition) {
    return new Change(title, condition, edits, mapsAfter);
  }

  public Fix toFix() {
    return new Fix(title, safe && !edits.isEmpty(), mapsAfter, edits);
  }
}
