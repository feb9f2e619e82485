package dev.splitlint.lint;

import dev.splitlint.parse.Syntax;
import dev.splitlint.source.DiskTree;
import dev.splitlint.source.FileTree;
import dev.splitlint.splits.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@link Linter}'s settings. It is changed only between being copied and being handed to one. */
final class Setup {
  final Path workingDirectory;
  final List<Path> ruleDirs = new ArrayList<>();
  @Nullable Model model;
  @Nullable Path baseline;
  @Nullable Path cacheFolder;
  @Nullable String ruleUnderTest;
  @Nullable Path topFolder;
  boolean teamRules = true;
  boolean configBaseline = true;
  FileTree data = DiskTree.whole();
  FileTree trusted = DiskTree.whole();
  Function<Path, Optional<Path>> siteFileNow = Optional::of;
  Progress progress = Progress.NONE;

  Setup(Path workingDirectory) {
    this.workingDirectory = workingDirectory;
    this.cacheFolder = CacheFolder.of(System.getenv());
  }

  Setup copy() {
    Setup copy = new Setup(workingDirectory);
    copy.ruleDirs.addAll(ruleDirs);
    copy.model = model;
    copy.baseline = baseline;
    copy.cacheFolder = cacheFolder;
    copy.ruleUnderTest = ruleUnderTest;
    copy.topFolder = topFolder;
    copy.teamRules = teamRules;
    copy.configBaseline = configBaseline;
    copy.data = data;
    copy.trusted = trusted;
    copy.siteFileNow = siteFileNow;
    copy.progress = progress;
    return copy;
  }

  /**
   * Makes a path absolute. One that reaches the working directory by a link is named as from there,
   * so that baselines and hooks know it. The map remembers which folders do.
   */
  Path resolve(Path path, Map<Path, Boolean> leadsHere) {
    Path absolute = workingDirectory.resolve(path).normalize();
    if (!path.isAbsolute() || absolute.startsWith(workingDirectory)) {
      return absolute;
    }
    for (Path folder = absolute.getParent(); folder != null; folder = folder.getParent()) {
      if (leadsHere.computeIfAbsent(folder, this::isWorkingDirectory)) {
        return workingDirectory.resolve(folder.relativize(absolute));
      }
    }
    return (Syntax.ofName(absolute.toString()) == null && isWorkingDirectory(absolute))
        ? workingDirectory
        : absolute;
  }

  private boolean isWorkingDirectory(Path folder) {
    try {
      return Files.isSameFile(folder, workingDirectory);
    } catch (IOException e) {
      return false;
    }
  }
}
