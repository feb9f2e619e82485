package dev.splitlint.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.splitlint.source.FileTree;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.SplitlintException;
import dev.splitlint.source.Words;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads files as UTF-8, up to the limit on size. */
public final class SourceReader {
  private final FileTree files;
  private final Path workingDirectory;

  public SourceReader(FileTree files, Path workingDirectory) {
    this.files = files;
    this.workingDirectory = workingDirectory;
  }

  public FileTree files() {
    return files;
  }

  /** A path as the user is shown it: from the working directory, if it lies under that. */
  public String nameOf(Path path) {
    boolean inside = path.startsWith(workingDirectory) && !path.equals(workingDirectory);
    return SourceFile.slashed(inside ? workingDirectory.relativize(path) : path);
  }

  /** Reads a file, or gives null if it is too large. */
  public @Nullable SourceFile readIfWithinLimit(Path path) {
    try {
      byte[] bytes = files.read(path, Limits.FILE_BYTES + 1);
      return bytes.length > Limits.FILE_BYTES
          ? null
          : new SourceFile(path, nameOf(path), new String(bytes, UTF_8));
    } catch (IOException e) {
      throw SplitlintException.about(nameOf(path), e);
    }
  }

  public SourceFile read(Path path) {
    SourceFile file = readIfWithinLimit(path);
    if (file == null) {
      throw tooLarge(nameOf(path));
    }
    return file;
  }

  public static SplitlintException tooLarge(String name) {
    return new SplitlintException(
        name + ": not checked: it is larger than the limit of " + Words.size(Limits.FILE_BYTES));
  }
}
