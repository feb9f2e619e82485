package dev.splitlint.lint;

import dev.splitlint.finding.Finding;
import dev.splitlint.fix.Rewrite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one file. It holds on to no tree, so a run's memory grows only with its findings.
 *
 * @param rewrite the fixes that were worked out, if any were asked for
 */
public record FileOutcome(
    String name,
    int jobs,
    List<Finding> findings,
    @Nullable String skipReason,
    @Nullable Rewrite rewrite) {
  static FileOutcome of(LoadedFile file, List<Finding> findings, @Nullable Rewrite rewrite) {
    return new FileOutcome(
        file.source().name(), file.jobs().size(), findings, file.skipReason(), rewrite);
  }
}
