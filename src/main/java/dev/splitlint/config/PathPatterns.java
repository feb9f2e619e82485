package dev.splitlint.config;

import dev.splitlint.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.jspecify.annotations.Nullable;

/** Patterns as in {@code .gitignore}, for the paths under one folder. */
public final class PathPatterns {
  private final Path folder;
  private final List<FastIgnoreRule> rules = new ArrayList<>();

  public PathPatterns(Path folder, List<String> patterns) {
    this.folder = folder;
    for (String pattern : patterns) {
      if (!pattern.isBlank() && !pattern.startsWith("#")) {
        rules.add(new FastIgnoreRule(pattern.startsWith("./") ? pattern.substring(1) : pattern));
      }
    }
  }

  /** Whether a path, or a folder above it, matches. */
  public boolean matches(Path path, boolean isFolder) {
    return Boolean.TRUE.equals(lastMatch(path, isFolder, false));
  }

  /** What the last pattern that matches this very path says of it, or null if none does. */
  public @Nullable Boolean verdictOn(Path path, boolean isFolder) {
    return lastMatch(path, isFolder, true);
  }

  private @Nullable Boolean lastMatch(Path path, boolean isFolder, boolean exactly) {
    if (rules.isEmpty() || !path.startsWith(folder) || path.equals(folder)) {
      return null;
    }
    String relative = SourceFile.slashed(folder.relativize(path));
    for (int index = rules.size() - 1; index >= 0; index--) {
      if (rules.get(index).isMatch(relative, isFolder, exactly)) {
        return rules.get(index).getResult();
      }
    }
    return null;
  }
}
