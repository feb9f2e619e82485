package dev.splitlint.lsp;

import dev.splitlint.engine.RuleSource;
import dev.splitlint.lint.Linter;
import dev.splitlint.lint.Project;
import dev.splitlint.lint.Run;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.source.SplitlintException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The configs, rules, listings and baselines as they were read, kept until one of them changes. */
final class Snapshot {
  private final WatchedTree data = new WatchedTree();
  private final WatchedTree trusted = new WatchedTree();
  private final Map<Project, Boolean> hasRules = new HashMap<>();
  private final Run withTeamRules;
  private final Run withoutTeamRules;

  Snapshot(Linter linter) {
    Linter watched = linter.withFiles(data, trusted);
    withTeamRules = watched.newRun();
    withoutTeamRules = watched.withoutTeamRules().newRun();
  }

  Run withTeamRules() {
    return withTeamRules;
  }

  Run withoutTeamRules() {
    return withoutTeamRules;
  }

  /** The two trees have a limit each, so a job with a vast input never hides a changed config. */
  boolean isStale(int limit) {
    return trusted.hasChanged(limit) || data.hasChanged(limit);
  }

  /** Whether a project has rules of its own. None is compiled. */
  boolean hasTeamRules(Project project) {
    return hasRules.computeIfAbsent(
        project, unused -> project.config().ruleDirs().stream().anyMatch(this::holdsRules));
  }

  private boolean holdsRules(Path folder) {
    try {
      return trusted.isFolder(folder)
          && !RuleSource.under(folder, new SourceReader(trusted, folder)).isEmpty();
    } catch (SplitlintException unreadable) {
      return true;
    }
  }
}
