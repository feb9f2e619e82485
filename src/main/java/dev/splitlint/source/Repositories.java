package dev.splitlint.source;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds the edge of a git repository without running git. */
public final class Repositories {
  private Repositories() {}

  public static boolean isRoot(Path folder, FileTree files) {
    return files.kind(folder.resolve(".git")) != FileTree.Kind.MISSING;
  }

  /** The root of the repository that holds a folder, or null if none does. */
  public static @Nullable Path rootOf(Path folder, FileTree files) {
    Path candidate = folder;
    while (candidate != null && !isRoot(candidate, files)) {
      candidate = candidate.getParent();
    }
    return candidate;
  }
}
