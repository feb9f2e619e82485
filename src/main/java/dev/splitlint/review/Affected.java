package dev.splitlint.review;

import static java.util.Objects.requireNonNull;

import dev.splitlint.config.Config;
import dev.splitlint.git.Git;
import dev.splitlint.lint.LoadedFile;
import dev.splitlint.lint.Run;
import dev.splitlint.lint.Target;
import dev.splitlint.parse.Syntax;
import dev.splitlint.source.SplitlintException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the files whose findings a change can alter: those changed, and their dependants. */
public final class Affected {
  /** A line that may name a listing or local input. Reading the file makes sure. */
  private static final String NAMES_A_FILE = "(listing|path)[\"']? *:";

  private final Git git;
  private final Run run;
  private final Set<Path> files = new TreeSet<>();

  private Affected(Git git, Run run) {
    this.git = git;
    this.run = run;
  }

  /**
   * The files to lint.
   *
   * @param changed absolute paths, deleted ones included
   * @param configApplies false if the run takes its config and rules from before the change
   */
  public static List<Target> by(Collection<Path> changed, Git git, Run run, boolean configApplies) {
    Affected affected = new Affected(git, run);
    changed.forEach(affected::addIfLintable);
    // YAML files are jobs, and a change to jobs alone needs no search of the repository.
    List<Path> others =
        changed.stream().filter(path -> !isYaml(path) || path.endsWith(Config.FILE_NAME)).toList();
    if (!others.isEmpty()) {
      affected.addProjectsOn(others, configApplies);
      affected.addJobsOn(others);
    }
    return affected.files.stream().map(Target::of).toList();
  }

  private void addProjectsOn(List<Path> changed, boolean configApplies) {
    Set<Path> folders = new TreeSet<>();
    for (Path path : configApplies ? changed : List.<Path>of()) {
      if (path.endsWith(Config.FILE_NAME)) {
        folders.add(requireNonNull(path.getParent()));
      }
    }
    for (Config config : configs(changed)) {
      if (changed.stream()
          .anyMatch(
              path -> config.readsData(path) || (configApplies && config.takesOrdersFrom(path)))) {
        folders.add(config.folder().startsWith(git.root()) ? config.folder() : git.root());
      }
    }
    if (!folders.isEmpty()) {
      git.files(folders.stream().map(folder -> ":(literal)" + folder).toList())
          .forEach(this::addIfLintable);
    }
  }

  /** The configs above the changed files, and any other, since a config can name files anywhere. */
  private Collection<Config> configs(List<Path> changed) {
    Map<Path, Config> configs = new TreeMap<>();
    List<Path> probes = new ArrayList<>(changed);
    probes.addAll(git.files(List.of("*" + Config.FILE_NAME)));
    for (Path probe : probes) {
      try {
        Config config = run.projectOf(requireNonNull(probe.getParent())).config();
        configs.put(config.folder(), config);
      } catch (SplitlintException e) {
        if (changed.contains(probe)) {
          run.fail(e.getMessage());
        }
      }
    }
    return configs.values();
  }

  private void addJobsOn(List<Path> changed) {
    for (Path candidate : git.filesMatching(NAMES_A_FILE)) {
      try {
        if (!files.contains(candidate)
            && run.picks(candidate)
            && readsAny(run.load(Target.of(candidate)), changed)) {
          files.add(candidate);
        }
      } catch (SplitlintException e) {
        // It is no part of the change, and whoever checks that file is told what is wrong with it.
      }
    }
  }

  private static boolean readsAny(LoadedFile file, List<Path> changed) {
    return file.jobs().stream()
        .anyMatch(job -> changed.stream().anyMatch(job.spec().traits()::dependsOn));
  }

  private void addIfLintable(Path path) {
    try {
      if (run.picks(path) && Files.isRegularFile(path)) {
        files.add(path);
      }
    } catch (SplitlintException e) {
      run.fail(e.getMessage());
    }
  }

  private static boolean isYaml(Path path) {
    return Syntax.ofName(String.valueOf(path.getFileName())) == Syntax.YAML;
  }
}
