package dev.splitlint.lsp;

import dev.splitlint.source.DiskTree;
import dev.splitlint.source.FileTree;
import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The disk, with a memory of all that was asked of it, so it can tell when an answer no longer
 * holds. It belongs to one thread.
 */
final class WatchedTree implements FileTree {
  private final FileTree disk = DiskTree.whole();
  private final Set<Path> lookedFor = new HashSet<>();
  private final Set<Path> read = new HashSet<>();
  private final Deque<Answer> answers = new ArrayDeque<>();

  private record Answer(Object given, Supplier<Object> askAgain) {}

  @Override
  public Kind kind(Path path) {
    Kind kind = disk.kind(path);
    if (lookedFor.add(path)) {
      answers.add(new Answer(kind, () -> disk.kind(path)));
    }
    return kind;
  }

  @Override
  public InputStream open(Path file) throws IOException {
    // A pipe could block for ever, and /dev/stdin holds the editor's own messages.
    if (kind(file) == Kind.SPECIAL) {
      throw new FileSystemException(file.toString(), null, "it is not a plain file");
    }
    return disk.open(watched(file));
  }

  @Override
  public long size(Path file) throws IOException {
    return disk.size(watched(file));
  }

  @Override
  public List<Path> list(Path folder) throws IOException {
    return disk.list(watched(folder));
  }

  /** Looks again at up to {@code limit} answers. The next call goes on where this one stops. */
  boolean hasChanged(int limit) {
    for (int left = Math.min(limit, answers.size()); left > 0; left--) {
      Answer answer = answers.remove();
      answers.add(answer);
      if (!answer.given.equals(answer.askAgain.get())) {
        return true;
      }
    }
    return false;
  }

  /** The stamp is taken before the read, so a write during it counts as a change. */
  private Path watched(Path path) {
    if (read.add(path)) {
      answers.add(new Answer(stampOf(path), () -> stampOf(path)));
    }
    return path;
  }

  private static Object stampOf(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return Arrays.asList(
          file.lastModifiedTime(), file.size(), file.fileKey(), Files.isReadable(path));
    } catch (IOException e) {
      return SplitlintException.reason(e);
    }
  }
}
