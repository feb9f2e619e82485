package dev.splitlint.input;

import dev.splitlint.parse.SourceReader;
import dev.splitlint.source.FileTree;
import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Finds local input as {@code FileInputFormat.listStatus} does: a glob of files and folders. */
final class LocalFiles {
  private final SourceReader reader;
  private final FileTree files;
  private final boolean recursive;
  private final FileCollector found = new FileCollector();
  private @Nullable String unlistedFolder;

  LocalFiles(SourceReader reader, boolean recursive) {
    this.reader = reader;
    this.files = reader.files();
    this.recursive = recursive;
  }

  /** Whether a file lies under the part of the glob that has no wildcard. */
  static boolean covers(InputSpec.Local local, Path file) {
    Path fixed = start(local);
    for (String part : local.glob().split("/", -1)) {
      if (hasWildcard(part)) {
        break;
      }
      fixed = fixed.resolve(part);
    }
    return file.startsWith(fixed.normalize());
  }

  Inventory read(InputSpec.Local local) {
    try {
      List<Path> matches = List.of(start(local));
      for (String part : local.glob().split("/", -1)) {
        matches = step(matches, part);
      }
      matches = matches.stream().filter(path -> !isHidden(path)).toList();
      if (matches.isEmpty()) {
        throw new SplitlintException(local.glob() + " matches no file that Hadoop would read");
      }
      for (Path match : matches) {
        add(match, true);
      }
    } catch (IOException e) {
      throw SplitlintException.about(local.glob(), e);
    } catch (PatternSyntaxException | InvalidPathException e) {
      throw new SplitlintException(local.glob() + " is not a valid glob", e);
    }
    return new Inventory(List.of(found.markedBelow(1)), Store.HDFS, null, unlistedFolder);
  }

  private List<Path> step(List<Path> folders, String part) throws IOException {
    if (!hasWildcard(part)) {
      return folders.stream()
          .map(folder -> folder.resolve(part).normalize())
          .filter(path -> files.kind(path) != FileTree.Kind.MISSING)
          .toList();
    }
    PathMatcher glob = FileSystems.getDefault().getPathMatcher("glob:" + part);
    List<Path> matches = new ArrayList<>();
    for (Path folder : folders) {
      if (files.isFolder(folder)) {
        files.list(folder).stream()
            .filter(child -> glob.matches(child.getFileName()))
            .forEach(matches::add);
      }
    }
    return matches;
  }

  private void add(Path path, boolean named) throws IOException {
    if (!files.isFolder(path)) {
      found.add(path.toString(), files.size(path), 0);
    } else if (named || (recursive && files.kind(path) == FileTree.Kind.FOLDER)) {
      for (Path child : files.list(path)) {
        if (!isHidden(child)) {
          add(child, false);
        }
      }
    } else {
      unlistedFolder = reader.nameOf(path);
    }
  }

  private static Path start(InputSpec.Local local) {
    return local.glob().startsWith("/") ? local.folder().getRoot() : local.folder();
  }

  private static boolean isHidden(Path path) {
    return FileCollector.isHidden(String.valueOf(path.getFileName()), 0);
  }

  private static boolean hasWildcard(String part) {
    return part.chars().anyMatch(c -> "*?[{".indexOf(c) >= 0);
  }
}
