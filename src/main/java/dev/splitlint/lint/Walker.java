package dev.splitlint.lint;

import static java.util.Objects.requireNonNull;

import dev.splitlint.config.PathPatterns;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.parse.Syntax;
import dev.splitlint.source.FileTree;
import dev.splitlint.source.Repositories;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Turns the paths that a user names into files to lint. */
final class Walker {
  private final Projects projects;
  private final SourceReader reader;
  private final FileTree files;
  private final Collection<String> failures;
  private final List<Target> targets = new ArrayList<>();

  Walker(Projects projects, SourceReader reader, Collection<String> failures) {
    this.projects = projects;
    this.reader = reader;
    this.files = reader.files();
    this.failures = failures;
  }

  /** The files, each once and sorted by path. */
  List<Target> targets(List<Path> paths) {
    for (Path path : paths) {
      try {
        switch (files.kind(path)) {
          case MISSING -> failures.add(reader.nameOf(path) + ": no such file or folder");
          case FOLDER, LINKED_FOLDER -> walk(path, ignoresAbove(path));
          case FILE, SPECIAL ->
              targets.add(new Target(path, null, projectOf(path).exclusionOf(path)));
        }
      } catch (SplitlintException e) {
        failures.add(e.getMessage());
      }
    }
    targets.sort((a, b) -> a.path().compareTo(b.path()));
    List<Target> distinct = new ArrayList<>(targets.size());
    for (Target target : targets) {
      if (distinct.isEmpty() || !distinct.get(distinct.size() - 1).path().equals(target.path())) {
        distinct.add(target);
      }
    }
    return distinct;
  }

  /** Whether a walk would pick a file up, {@code .gitignore} aside. */
  static boolean picks(Path file, Project project) {
    String name = String.valueOf(file.getFileName());
    boolean readable = project.config().include() != null || Syntax.ofName(name) != null;
    return readable && !project.isInRuleDir(file) && project.exclusionOf(file) == null;
  }

  private void walk(Path folder, List<PathPatterns> inherited) {
    try {
      Project project = projects.ofFolder(folder);
      List<PathPatterns> ignores = with(inherited, folder, ".gitignore");
      for (Path child : files.list(folder)) {
        FileTree.Kind kind = files.kind(child);
        if (child.endsWith(".git") || isIgnored(child, kind == FileTree.Kind.FOLDER, ignores)) {
          continue;
        }
        if (kind == FileTree.Kind.FOLDER) {
          if (!project.isInRuleDir(child) && !project.config().exclude().matches(child, true)) {
            walk(child, ignores);
          }
        } else if (picks(child, project)) {
          targets.add(
              new Target(
                  child,
                  null,
                  kind == FileTree.Kind.FILE
                      ? null
                      : "it is not a plain file, or its link is broken"));
        }
      }
    } catch (IOException e) {
      failures.add(SplitlintException.about(reader.nameOf(folder), e).getMessage());
    } catch (SplitlintException e) {
      failures.add(e.getMessage());
    }
  }

  private Project projectOf(Path file) {
    return projects.ofFolder(requireNonNull(file.getParent()));
  }

  /** The ignore files from the repository's root down to just above a folder. */
  private List<PathPatterns> ignoresAbove(Path folder) {
    Path root = Repositories.rootOf(folder, files);
    if (root == null) {
      return List.of();
    }
    List<PathPatterns> ignores = with(List.of(), root, ".git/info/exclude");
    for (Path above = root;
        !above.equals(folder);
        above = above.resolve(folder.getName(above.getNameCount()))) {
      ignores = with(ignores, above, ".gitignore");
    }
    return ignores;
  }

  /** Puts a folder's ignore file, if it has one, ahead of those above it. */
  private List<PathPatterns> with(List<PathPatterns> ignores, Path folder, String name) {
    Path file = folder.resolve(name);
    if (files.kind(file) != FileTree.Kind.FILE) {
      return ignores;
    }
    SourceFile source = reader.read(file);
    List<PathPatterns> all = new ArrayList<>(ignores);
    all.add(
        0,
        new PathPatterns(folder, source.text().substring(source.contentStart()).lines().toList()));
    return all;
  }

  private static boolean isIgnored(Path path, boolean isFolder, List<PathPatterns> ignores) {
    for (PathPatterns patterns : ignores) {
      Boolean verdict = patterns.verdictOn(path, isFolder);
      if (verdict != null) {
        return verdict;
      }
    }
    return false;
  }
}
