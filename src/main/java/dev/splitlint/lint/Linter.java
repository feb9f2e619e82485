package dev.splitlint.lint;

import dev.splitlint.finding.Results;
import dev.splitlint.source.FileTree;
import dev.splitlint.splits.Model;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The way in for programs that embed splitlint, and for its own command line: paths or text in,
 * findings out. It is immutable and safe to share between threads, and each call reads the config,
 * rules and files afresh.
 */
public final class Linter {
  private final Setup setup;

  private Linter(Setup setup) {
    this.setup = setup;
  }

  /** A linter that takes relative paths, and names files, from a folder. */
  public static Linter in(Path workingDirectory) {
    return new Linter(new Setup(workingDirectory.toAbsolutePath().normalize()));
  }

  /** Counts under a model, whatever the config says. */
  public Linter withModel(Model model) {
    return with(changed -> changed.model = model);
  }

  /** Adds a folder of team rules to those that the config names. */
  public Linter withRules(Path folder) {
    return with(changed -> changed.ruleDirs.add(resolve(folder)));
  }

  /** Compiles and runs no team rule, for folders that are not trusted. */
  public Linter withoutTeamRules() {
    return with(changed -> changed.teamRules = false);
  }

  /** Reports only the findings that a baseline does not have. */
  public Linter withBaseline(Path file) {
    return with(changed -> changed.baseline = resolve(file));
  }

  /** Uses no baseline, not even one that the config names. */
  public Linter withoutBaseline() {
    return with(
        changed -> {
          changed.baseline = null;
          changed.configBaseline = false;
        });
  }

  /** Keeps compiled team rules in a folder or, given null, nowhere. */
  public Linter withCache(@Nullable Path folder) {
    return with(changed -> changed.cacheFolder = folder);
  }

  /** Reads jobs and their data from one tree, and the config, rules and baseline from another. */
  public Linter withFiles(FileTree data, FileTree trusted) {
    return with(
        changed -> {
          changed.data = data;
          changed.trusted = trusted;
        });
  }

  /** For a config that is older than the data: where each of its site files is now, if anywhere. */
  public Linter withSiteFilesAt(Function<Path, Optional<Path>> siteFileNow) {
    return with(changed -> changed.siteFileNow = siteFileNow);
  }

  /** Reports one rule alone, and heeds no config above that rule's folder. */
  public Linter forFixturesOf(String rule, Path folder) {
    return with(
        changed -> {
          changed.ruleUnderTest = rule;
          changed.topFolder = resolve(folder);
        });
  }

  public Linter withProgress(Progress progress) {
    return with(changed -> changed.progress = progress);
  }

  /** Lints files, and the files in folders. */
  public Results check(List<Path> paths) {
    Run run = newRun();
    return run.results(run.lintAll(run.targets(paths)));
  }

  /** Lints text as if it were the file at a path, which need not exist. */
  public Results check(Path path, String text) {
    Run run = newRun();
    return run.results(run.lintAll(List.of(Target.ofText(resolve(path), text))));
  }

  /** Starts a run, for front ends that need more than findings. It reads each file only once. */
  public Run newRun() {
    return new Run(setup);
  }

  public Path resolve(Path path) {
    return setup.resolve(path, new HashMap<>());
  }

  private Linter with(Consumer<Setup> change) {
    Setup changed = setup.copy();
    change.accept(changed);
    return new Linter(changed);
  }
}
