package dev.splitlint.review;

import dev.splitlint.source.DiskTree;
import dev.splitlint.source.FileTree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;

/** What a review may take orders from: the base commit, and the machine outside the repository. */
record TrustedTree(Path root, FileTree base) implements FileTree {
  private FileTree holderOf(Path path) {
    return path.startsWith(root) ? base : DiskTree.whole();
  }

  @Override
  public Kind kind(Path path) {
    return holderOf(path).kind(path);
  }

  @Override
  public InputStream open(Path file) throws IOException {
    return holderOf(file).open(refuseWayBackIn(file));
  }

  @Override
  public long size(Path file) throws IOException {
    return holderOf(file).size(file);
  }

  @Override
  public List<Path> list(Path folder) throws IOException {
    return holderOf(folder).list(folder);
  }

  private Path refuseWayBackIn(Path file) throws IOException {
    if (!file.startsWith(root) && file.toRealPath().startsWith(root)) {
      throw new FileSystemException(
          file.toString(), null, "it is a link into the change, which is not trusted");
    }
    return file;
  }
}
