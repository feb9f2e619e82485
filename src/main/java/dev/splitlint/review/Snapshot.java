package dev.splitlint.review;

import dev.splitlint.filter.Suppression;
import dev.splitlint.lint.FileOutcome;
import dev.splitlint.lint.LoadedFile;
import dev.splitlint.lint.Run;
import dev.splitlint.source.SourceFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One file on one side of a change.
 *
 * @param counts Hadoop's count for each job, by name
 * @param suppressions for each comment, what it suppresses and the line that it is on
 */
record Snapshot(
    Path path,
    FileOutcome outcome,
    Map<String, @Nullable Long> counts,
    List<Suppression> suppressions) {
  static Snapshot of(LoadedFile file, Run run) {
    Map<String, @Nullable Long> counts = new LinkedHashMap<>();
    file.jobs().forEach(job -> counts.put(job.spec().name(), job.maps(file.project().model())));
    List<Suppression> suppressions =
        file.skipReason() != null ? List.of() : Suppression.in(file.source(), file.quoted());
    return new Snapshot(file.source().path(), run.lint(file), counts, suppressions);
  }

  /**
   * A job's name on the other side. One that has none goes by its file's, which a rename changes.
   */
  String nameOn(Snapshot other, String job) {
    String stem = stemOf(path);
    boolean unnamed = job.equals(stem) || job.startsWith(stem + "#");
    return unnamed && !other.counts.containsKey(job)
        ? stemOf(other.path) + job.substring(stem.length())
        : job;
  }

  private static String stemOf(Path file) {
    return SourceFile.stemOf(String.valueOf(file.getFileName()));
  }
}
