package dev.splitlint.lint;

import dev.splitlint.source.DiskTree;
import dev.splitlint.source.FileTree;
import dev.splitlint.splits.Model;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    copy.progress = progress;
    return copy;
  }
}
