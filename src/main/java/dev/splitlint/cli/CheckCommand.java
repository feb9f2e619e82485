package dev.splitlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.splitlint.cli.Arguments.Given;
import dev.splitlint.filter.Baseline;
import dev.splitlint.finding.Results;
import dev.splitlint.fix.AtomicFiles;
import dev.splitlint.fix.Patch;
import dev.splitlint.fix.Rewrite;
import dev.splitlint.git.Git;
import dev.splitlint.lint.FileOutcome;
import dev.splitlint.lint.Linter;
import dev.splitlint.lint.LoadedFile;
import dev.splitlint.lint.Run;
import dev.splitlint.lint.Target;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.report.Terminal;
import dev.splitlint.review.Affected;
import dev.splitlint.source.DiskTree;
import dev.splitlint.source.SplitlintException;
import dev.splitlint.source.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

final class CheckCommand extends Action {
  private final PathArguments paths = new PathArguments(arguments);
  private final LintOptions lint = new LintOptions(arguments);
  private final ReportArguments report = new ReportArguments(arguments);

  private final Given<Boolean> fix = arguments.flag("--fix", "Apply the safe fixes.");

  private final Given<Boolean> diff =
      arguments.flag("--diff", "Print the fixes as a patch, and change nothing.");

  private final Given<Boolean> unsafeFixes =
      arguments.flag("--unsafe-fixes", "With --fix or --diff, take the unsafe fixes too.");

  private final Given<Path> newBaseline =
      arguments.option(
          "--write-baseline", "FILE", Path.class, null, "Record today's findings as accepted.");

  private final Given<Boolean> changed =
      arguments.flag(
          "--changed",
          "For hooks: the paths, or else the staged files, have changed. Check the jobs among them and those that depend on them.");

  CheckCommand() {
    super("Lint files and folders.");
  }

  @Override
  int run(Invocation caller) throws IOException {
    if (newBaseline.isPresent() && (fix.get() || diff.get() || report.baseline.isPresent())) {
      return caller.fail("--write-baseline cannot be used with --fix, --diff or --baseline");
    }
    Run run;
    List<FileOutcome> outcomes;
    try (ProgressLine progress = ProgressLine.of(caller)) {
      Linter linter = report.configure(lint.linter(caller)).withProgress(progress);
      run = (newBaseline.isPresent() ? linter.withoutBaseline() : linter).newRun();
      List<Target> targets = changed.get() ? affected(run, caller) : paths.targets(run, caller);
      if (fix.get() && !diff.get() && paths.readsStandardInput()) {
        return fixStandardInput(run, targets, caller);
      }
      outcomes = run.forEach(targets, file -> process(run, file));
    }
    if (newBaseline.isPresent()) {
      return writeBaseline(run, outcomes, caller.resolve(newBaseline.get()), caller);
    }
    if (diff.get()) {
      return printPatches(run, outcomes, caller);
    }
    int status = report.report(run.results(outcomes), caller.out(), caller);
    if (fix.get()) {
      caller.note("Made " + tally(outcomes) + ".");
    }
    return status;
  }

  private FileOutcome process(Run run, LoadedFile file) {
    if (diff.get()) {
      return run.preview(file, unsafeFixes.get());
    }
    if (!fix.get()) {
      return run.lint(file);
    }
    try {
      FileOutcome outcome = run.fix(file, unsafeFixes.get());
      if (outcome.rewrite() != null) {
        outcome.rewrite().save();
      }
      return outcome;
    } catch (SplitlintException e) {
      run.fail(e.getMessage());
      return run.lint(file);
    }
  }

  /** A hook is not told of deleted files, so they are taken from the index. */
  private List<Target> affected(Run run, Invocation caller) {
    Git git = Git.around(caller.workingDirectory(), caller.environment());
    List<Path> files =
        new ArrayList<>(paths.paths.get().stream().map(caller.linter()::resolve).toList());
    for (Git.Change change : git.stagedChanges()) {
      if (change.after() == null || paths.paths.get().isEmpty()) {
        files.add(requireNonNullElse(change.after(), change.before()));
      }
    }
    return Affected.by(files, git, run, true);
  }

  /** The fixed text goes to standard output, so the findings go to standard error. */
  private int fixStandardInput(Run run, List<Target> targets, Invocation caller)
      throws IOException {
    if (paths.paths.get().size() > 1) {
      return caller.fail("with --fix, standard input cannot be mixed with other paths");
    }
    LoadedFile file = run.load(targets.get(0));
    if (file.source().text().indexOf('\uFFFD') >= 0) {
      return caller.fail("standard input: not fixed, because it is not UTF-8");
    }
    FileOutcome outcome = run.fix(file, unsafeFixes.get());
    caller
        .out()
        .print((outcome.rewrite() == null ? file.source() : outcome.rewrite().after()).text());
    return report.report(run.results(List.of(outcome)), caller.err(), caller);
  }

  private int printPatches(Run run, List<FileOutcome> outcomes, Invocation caller) {
    for (FileOutcome outcome : outcomes) {
      try {
        String patch = outcome.rewrite() == null ? "" : Patch.of(outcome.rewrite());
        if (caller.outIsTerminal()) {
          patch.lines().forEach(line -> caller.out().println(Terminal.plain(line)));
        } else {
          caller.out().print(patch);
        }
      } catch (SplitlintException e) {
        run.fail(e.getMessage());
      }
    }
    Results results = run.results(outcomes);
    long more =
        results.findings().stream()
            .filter(
                each ->
                    each.automaticFix(unsafeFixes.get()) == null && each.automaticFix(true) != null)
            .count();
    caller.note(
        "Would make "
            + tally(outcomes)
            + "."
            + (more == 0 ? "" : " --unsafe-fixes would make " + Words.number(more) + " more."));
    return report.status(results, caller);
  }

  private int writeBaseline(Run run, List<FileOutcome> outcomes, Path file, Invocation caller)
      throws IOException {
    Results results = run.results(outcomes);
    if (results.failures().isEmpty()) {
      Set<Path> checked =
          outcomes.stream()
              .map(outcome -> caller.workingDirectory().resolve(outcome.name()))
              .collect(Collectors.toSet());
      SourceReader reader = new SourceReader(DiskTree.whole(), caller.workingDirectory());
      AtomicFiles.write(
          file, Baseline.updated(file, reader, checked, results.findings()).getBytes(UTF_8));
      caller.note(
          "Recorded "
              + Words.count(results.findings().size(), "finding")
              + " in "
              + run.nameOf(file)
              + ".");
    }
    return caller.statusAfter(results.failures(), ExitStatus.CLEAN);
  }

  private static String tally(List<FileOutcome> outcomes) {
    List<Rewrite> rewrites =
        outcomes.stream().map(FileOutcome::rewrite).filter(Objects::nonNull).toList();
    int fixes = rewrites.stream().mapToInt(Rewrite::fixes).sum();
    return Words.number(fixes)
        + (fixes == 1 ? " fix in " : " fixes in ")
        + Words.count(rewrites.size(), "file");
  }
}
