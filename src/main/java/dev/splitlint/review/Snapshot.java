package dev.splitlint.review;

import dev.splitlint.filter.Suppression;
import dev.splitlint.finding.JobNames;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.lint.FileOutcome;
import dev.splitlint.lint.LoadedFile;
import dev.splitlint.lint.Run;
import dev.splitlint.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One file on one side of a change. */
record Snapshot(
    Path path,
    FileOutcome outcome,
    List<CountedJob> jobs,
    Set<String> names,
    List<Suppression> suppressions) {
  /** A job's count, and the settings by which it is known again after a move. */
  record CountedJob(String name, @Nullable Long maps, List<String> settings) {}

  static Snapshot of(LoadedFile file, Run run) {
    List<CountedJob> jobs = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (ResolvedJob job : file.jobs()) {
      List<String> settings =
          job.spec().properties().stream().map(each -> each.key() + "=" + each.value()).toList();
      jobs.add(new CountedJob(job.spec().name(), job.maps(file.project().model()), settings));
      names.add(JobNames.withoutNumber(job.spec().name()));
    }
    List<Suppression> suppressions =
        file.skipReason() != null ? List.of() : Suppression.in(file.source(), file.quoted());
    return new Snapshot(file.source().path(), run.lint(file), jobs, names, suppressions);
  }

  /**
   * A job's name on the other side, without its number. One that has none goes by its file's, which
   * a rename changes.
   */
  String nameOn(Snapshot other, String job) {
    String name = JobNames.withoutNumber(job);
    return name.equals(stemOf(path)) && !other.names.contains(name) ? stemOf(other.path) : name;
  }

  private static String stemOf(Path file) {
    return SourceFile.stemOf(String.valueOf(file.getFileName()));
  }
}
