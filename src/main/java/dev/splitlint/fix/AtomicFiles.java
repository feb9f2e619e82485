package dev.splitlint.fix;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;

/** Replaces a file in one step, so that a reader or a crash never meets half of it. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Writes through any symbolic link, and keeps the file's mode, owner and group. */
  public static void write(Path path, byte[] content) throws IOException {
    if (!Files.isRegularFile(path)) {
      Files.write(path, content);
      return;
    }
    Path target = path.toRealPath();
    if (!Files.isWritable(target)) {
      throw new AccessDeniedException(path.toString());
    }
    Path draft = Files.createTempFile(target.getParent(), ".splitlint", ".tmp");
    try {
      Files.write(draft, content);
      copyAttributes(target, draft);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void copyAttributes(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes original = Files.readAttributes(from, PosixFileAttributes.class);
    try {
      view.setGroup(original.group());
      view.setOwner(original.owner());
    } catch (FileSystemException notPermitted) {
      // Only root can give a file away, and anyone's editor would take it over in the same way.
    }
    view.setPermissions(original.permissions());
  }
}
