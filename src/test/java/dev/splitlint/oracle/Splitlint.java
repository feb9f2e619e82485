package dev.splitlint.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.finding.Finding;
import dev.splitlint.fix.Rewrite;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.lint.Linter;
import dev.splitlint.lint.LoadedFile;
import dev.splitlint.lint.Run;
import dev.splitlint.lint.Target;
import dev.splitlint.splits.MapCount;
import java.nio.file.Path;
import java.util.List;

/** splitlint's answers for the text of one job file. */
final class Splitlint {
  /** Where the jobs are taken to be, and where their listings are written. */
  static final Path FOLDER = Path.of("target", "generated-jobs").toAbsolutePath();

  private final Run run = Linter.in(FOLDER).withCache(null).newRun();
  private final LoadedFile file;

  Splitlint(String text) {
    file = run.load(Target.ofText(FOLDER.resolve("job.yaml"), text));
    assertThat(file.jobs()).as(text).hasSize(1);
  }

  ResolvedJob job() {
    return file.jobs().get(0);
  }

  MapCount count() {
    return job().prediction().count();
  }

  List<Finding> findings() {
    return run.lint(file).findings();
  }

  String fixed(boolean unsafeAllowed) {
    Rewrite rewrite = run.fix(file, unsafeAllowed).rewrite();
    return (rewrite == null ? file.source() : rewrite.after()).text();
  }
}
