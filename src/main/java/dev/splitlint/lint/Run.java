package dev.splitlint.lint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.splitlint.dialect.JobScent;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.RuleInfo;
import dev.splitlint.finding.Skipped;
import dev.splitlint.fix.Fixer;
import dev.splitlint.input.InputLoader;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.parse.Limits;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.parse.Syntax;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.SplitlintException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pass over some files, which reads each config, rule and listing once. */
public final class Run {
  private final Setup setup;
  private final SourceReader reader;
  private final Projects projects;
  private final InputLoader inputs;
  private final Set<String> failures = Collections.synchronizedSet(new TreeSet<>());
  private final Set<Project> used = ConcurrentHashMap.newKeySet();

  Run(Setup setup) {
    this.setup = setup;
    this.reader = new SourceReader(setup.data, setup.workingDirectory);
    this.projects = new Projects(setup, reader);
    this.inputs = new InputLoader(reader);
  }

  public Project projectOf(Path folder) {
    return projects.ofFolder(folder);
  }

  public String nameOf(Path path) {
    return reader.nameOf(path);
  }

  /** The files that some paths stand for: named files, and what a walk finds in named folders. */
  public List<Target> targets(List<Path> paths) {
    List<Path> absolute = new ArrayList<>(paths.size());
    Map<Path, Boolean> leadsHere = new HashMap<>();
    for (Path path : paths) {
      absolute.add(setup.resolve(path, leadsHere));
    }
    return new Walker(projects, reader, failures).targets(absolute);
  }

  /** Whether a walk would pick a file up, {@code .gitignore} aside. */
  public boolean picks(Path file) {
    Path folder = requireNonNull(file.getParent());
    // A rule's fixtures may have a config of their own, so the projects above it are asked too.
    for (Project outer = projects.around(projectOf(folder));
        outer != null;
        outer = projects.around(outer)) {
      if (outer.isInRuleDir(file)) {
        return false;
      }
    }
    return Walker.picks(file, projectOf(folder));
  }

  public LoadedFile load(Target target) {
    Path path = target.path();
    Project project = projectOf(requireNonNull(path.getParent()));
    used.add(project);
    String text = target.skipReason() != null ? "" : target.text();
    SourceFile source =
        text == null ? reader.readIfWithinLimit(path) : new SourceFile(path, nameOf(path), text);
    if (source == null || source.text().length() > Limits.FILE_BYTES) {
      refuseIfJob(path, source);
      return LoadedFile.skipped(
          new SourceFile(path, nameOf(path), ""),
          project,
          "it is too large, and holds no Hadoop settings");
    }
    return target.skipReason() != null
        ? LoadedFile.skipped(source, project, target.skipReason())
        : LoadedFile.of(source, project, inputs);
  }

  private void refuseIfJob(Path path, @Nullable SourceFile source) {
    try (InputStream content =
        source == null
            ? setup.data.open(path)
            : new ByteArrayInputStream(source.text().getBytes(UTF_8))) {
      if (JobScent.isIn(content)) {
        throw SourceReader.tooLarge(nameOf(path));
      }
    } catch (IOException e) {
      throw SplitlintException.about(nameOf(path), e);
    }
  }

  public FileOutcome lint(LoadedFile file) {
    return FileOutcome.of(file, FileLinter.lint(file), null);
  }

  public List<FileOutcome> lintAll(List<Target> targets) {
    return forEach(targets, this::lint);
  }

  /** Works out a file's fixes without saving them. The findings are those that would remain. */
  public FileOutcome fix(LoadedFile file, boolean unsafeAllowed) {
    Fixer.Settled settled = settle(file, FileLinter.lint(file), unsafeAllowed);
    return FileOutcome.of(file, settled.remaining(), settled.rewrite());
  }

  /** The same fixes, with the findings of the file as it stands. */
  public FileOutcome preview(LoadedFile file, boolean unsafeAllowed) {
    List<Finding> findings = FileLinter.lint(file);
    return FileOutcome.of(file, findings, settle(file, findings, unsafeAllowed).rewrite());
  }

  private Fixer.Settled settle(LoadedFile file, List<Finding> findings, boolean unsafeAllowed) {
    Function<SourceFile, List<Finding>> lint =
        text -> FileLinter.lint(LoadedFile.of(text, file.project(), inputs));
    return new Fixer(lint, Syntax::parses, unsafeAllowed).fix(file.source(), findings);
  }

  /**
   * Loads each file and does a task with it, on all cores. One that fails is noted and left out.
   */
  public <T> List<T> forEach(List<Target> targets, Function<LoadedFile, T> task) {
    List<@Nullable T> done = new ArrayList<>(Collections.nCopies(targets.size(), null));
    Workers.run(
        targets.size(),
        index -> {
          try {
            done.set(index, task.apply(load(targets.get(index))));
          } catch (SplitlintException e) {
            fail(e.getMessage());
          }
          setup.progress.update(index + 1, targets.size());
        });
    List<T> results = new ArrayList<>(done.size());
    for (T result : done) {
      if (result != null) {
        results.add(result);
      }
    }
    return results;
  }

  /** Does a task with each job, and runs no rule. What cannot be read is a failure. */
  public <T> List<T> mapJobs(List<Target> targets, BiFunction<ResolvedJob, Project, T> task) {
    Function<LoadedFile, List<T>> perFile =
        file -> {
          Stream.concat(Stream.ofNullable(file.syntaxError()), file.allProblems().stream())
              .forEach(
                  problem ->
                      fail(
                          problem.span().place()
                              + ": "
                              + file.source().secrets().hideIn(problem.message())));
          return file.jobs().stream().map(job -> task.apply(job, file.project())).toList();
        };
    return forEach(targets, perFile).stream().flatMap(List::stream).toList();
  }

  /** Notes something that could not be done. */
  public void fail(String message) {
    failures.add(message);
  }

  public List<String> failures() {
    return List.copyOf(failures);
  }

  public Results results(List<FileOutcome> outcomes) {
    List<Finding> findings = new ArrayList<>();
    List<Skipped> skipped = new ArrayList<>();
    int jobs = 0;
    for (FileOutcome outcome : outcomes) {
      findings.addAll(outcome.findings());
      jobs += outcome.jobs();
      if (outcome.skipReason() != null) {
        skipped.add(new Skipped(outcome.name(), outcome.skipReason()));
      }
    }
    Map<String, RuleInfo> rules = rulesInUse();
    return new Results(
        findings, outcomes.size() - skipped.size(), jobs, skipped, failures(), rules, null);
  }

  /** Loads them even where no job needed them, so that a broken rule or config never passes. */
  private Map<String, RuleInfo> rulesInUse() {
    Map<String, RuleInfo> rules = new TreeMap<>();
    List<Project> sorted = new ArrayList<>(used);
    sorted.sort((a, b) -> a.config().folder().compareTo(b.config().folder()));
    for (Project project : sorted) {
      try {
        rules.putAll(project.book().rules());
        project.choicesFor(project.config().folder());
      } catch (SplitlintException e) {
        fail(e.getMessage());
      }
    }
    return rules;
  }
}
