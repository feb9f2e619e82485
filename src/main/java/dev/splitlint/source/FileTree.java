package dev.splitlint.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** Where files are read from: the disk, or a commit. All paths are absolute and normalised. */
public interface FileTree {
  /** What a path leads to once symbolic links are followed. */
  enum Kind {
    FILE,
    FOLDER,
    /** A link to a folder, which walks do not enter. */
    LINKED_FOLDER,
    /** A pipe, socket or device. */
    SPECIAL,
    MISSING
  }

  Kind kind(Path path);

  InputStream open(Path file) throws IOException;

  long size(Path file) throws IOException;

  /** A folder's children, sorted by name. */
  List<Path> list(Path folder) throws IOException;

  default boolean isFolder(Path path) {
    Kind kind = kind(path);
    return kind == Kind.FOLDER || kind == Kind.LINKED_FOLDER;
  }

  /** Reads at most {@code limit} bytes from the start of a file. */
  default byte[] read(Path file, int limit) throws IOException {
    try (InputStream in = open(file)) {
      return in.readNBytes(limit);
    }
  }
}
