package dev.splitlint.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files on disk, or only those under one folder. */
public final class DiskTree implements FileTree {
  private final @Nullable Path fence;

  private DiskTree(@Nullable Path fence) {
    this.fence = fence;
  }

  public static DiskTree whole() {
    return new DiskTree(null);
  }

  /** Refuses any path that leads out of a folder, by {@code ..} or by a symbolic link. */
  public static DiskTree confinedTo(Path realFolder) {
    return new DiskTree(realFolder);
  }

  @Override
  public Kind kind(Path path) {
    try {
      if (fence != null && !path.startsWith(fence)) {
        return Kind.MISSING;
      }
      BasicFileAttributes found =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (found.isSymbolicLink()) {
        found = Files.readAttributes(path, BasicFileAttributes.class);
        if (found.isDirectory()) {
          return Kind.LINKED_FOLDER;
        }
      }
      if (found.isDirectory()) {
        return Kind.FOLDER;
      }
      return found.isRegularFile() ? Kind.FILE : Kind.SPECIAL;
    } catch (AccessDeniedException e) {
      // Reading it will say why it cannot be checked.
      return Kind.FILE;
    } catch (IOException e) {
      return Kind.MISSING;
    }
  }

  @Override
  public InputStream open(Path file) throws IOException {
    return Files.newInputStream(inside(file));
  }

  @Override
  public long size(Path file) throws IOException {
    return Files.size(inside(file));
  }

  @Override
  public List<Path> list(Path folder) throws IOException {
    List<Path> children = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(inside(folder))) {
      stream.forEach(children::add);
    }
    children.sort(null);
    return children;
  }

  private Path inside(Path path) throws IOException {
    if (fence != null && !(path.startsWith(fence) && isWorkTreeFile(fence, path.toRealPath()))) {
      throw new FileSystemException(path.toString(), null, "it is outside the repository");
    }
    return path;
  }

  /** Git's own folder can hold the token that the checkout was made with. */
  private static boolean isWorkTreeFile(Path root, Path real) {
    return real.startsWith(root) && !real.startsWith(root.resolve(".git"));
  }
}
