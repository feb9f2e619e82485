package dev.splitlint.lsp;

import static java.util.Objects.requireNonNull;

import dev.splitlint.engine.BrokenRuleException;
import dev.splitlint.lint.Linter;
import dev.splitlint.lint.LoadedFile;
import dev.splitlint.lint.Project;
import dev.splitlint.lint.Run;
import dev.splitlint.lint.Target;
import dev.splitlint.source.SplitlintException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Lints documents against a snapshot of the disk. It belongs to one thread, and never throws. */
final class Checker {
  /** A few milliseconds' worth of files to look at. */
  private static final int QUICK_LOOK = 500;

  private final Linter linter;
  private final Settings settings;
  private final Notices notices;

  /** A rule that will not stop is slow to catch, so it gets no new try on each keystroke. */
  private final Set<Path> metBrokenRule = new HashSet<>();

  private Snapshot snapshot;

  Checker(Linter linter, Settings settings, Notices notices) {
    this.linter = linter;
    this.settings = settings;
    this.notices = notices;
    this.snapshot = new Snapshot(linter);
  }

  /** Catches up with the disk as far as an edit can wait, and says whether it had changed. */
  boolean refreshQuickly() {
    return refresh(QUICK_LOOK);
  }

  void refreshFully() {
    metBrokenRule.clear();
    refresh(Integer.MAX_VALUE);
  }

  private boolean refresh(int limit) {
    boolean stale = snapshot.isStale(limit);
    if (stale) {
      snapshot = new Snapshot(linter);
      metBrokenRule.clear();
      notices.filesChanged();
    }
    return stale;
  }

  /** Empty if the document is none of splitlint's business, or cannot be checked. */
  Optional<Checked> check(Document document) {
    Path path = document.path();
    return path == null || path.getParent() == null
        ? Optional.empty()
        : attempt(() -> check(document, path));
  }

  /** Does a task whose failure is shown to the user, and stops nothing. */
  <T> Optional<T> attempt(Supplier<Optional<T>> task) {
    try {
      return task.get();
    } catch (SplitlintException | BrokenRuleException e) {
      notices.failure(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      notices.failure("out of memory. Give Java more, as in SPLITLINT_JAVA_OPTS=-Xmx2g");
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      // Its message could quote the text, secrets and all, and differ with each keystroke.
      notices.failure(
          "internal error: " + e.getClass().getName() + ". splitlint check may tell more.");
    }
    return Optional.empty();
  }

  private Optional<Checked> check(Document document, Path path) {
    Run builtIn = snapshot.withoutTeamRules();
    if (!builtIn.picks(path)) {
      return Optional.empty();
    }
    Project project = builtIn.projectOf(requireNonNull(path.getParent()));
    boolean allowed = settings.allowTeamRulesIn(project.config().folder());
    if (allowed && !metBrokenRule.contains(path)) {
      Optional<Checked> full =
          attempt(() -> Optional.of(lint(document, path, snapshot.withTeamRules())));
      if (full.isPresent()) {
        return full;
      }
      metBrokenRule.add(path);
    }
    Checked checked = lint(document, path, builtIn);
    boolean hasJobs = !checked.file().jobs().isEmpty();
    if (!allowed && hasJobs && settings.areKnown() && snapshot.hasTeamRules(project)) {
      notices.teamRulesAreIdle();
    }
    return Optional.of(checked);
  }

  private static Checked lint(Document document, Path path, Run run) {
    LoadedFile file = run.load(Target.ofText(path, document.text()));
    return new Checked(document, run, file, run.lint(file).findings());
  }
}
