package dev.splitlint.finding;

import dev.splitlint.source.Edit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to settle a finding.
 *
 * @param safe whether the job behaves the same on any input, with nothing assumed
 * @param mapsAfter Hadoop's count once the fix is made, or null if that is unknown
 * @param edits in text order; none if the fix must be made by hand
 */
public record Fix(String title, boolean safe, @Nullable Long mapsAfter, List<Edit> edits) {
  public boolean isAutomatic() {
    return !edits.isEmpty();
  }
}
