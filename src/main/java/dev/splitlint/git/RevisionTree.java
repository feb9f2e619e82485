package dev.splitlint.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.splitlint.source.FileTree;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.SplitlintException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The files of one commit, at the paths that they would have in the work tree. */
public final class RevisionTree implements FileTree, AutoCloseable {
  private static final int LARGEST_HELD_BLOB = 1 << 20;

  private final Git git;
  private final String commit;
  private final Process lookups;
  private final Process contents;
  private final Map<Path, GitObject> objects = new HashMap<>();

  private record GitObject(String id, Kind kind, long size) {}

  public RevisionTree(Git git, String commit) {
    this.git = git;
    this.commit = commit;
    this.lookups = git.start("cat-file", "--batch-check", "--follow-symlinks").process();
    this.contents = git.start("cat-file", "--batch").process();
  }

  @Override
  public Kind kind(Path path) {
    // The commit has no .git, but that is how the edge of the repository is known.
    return path.equals(git.root().resolve(".git")) ? Kind.FOLDER : find(path).kind;
  }

  @Override
  public long size(Path file) throws IOException {
    return existing(file, Kind.FILE).size;
  }

  @Override
  public synchronized InputStream open(Path file) throws IOException {
    GitObject blob = existing(file, Kind.FILE);
    if (blob.size > LARGEST_HELD_BLOB) {
      return git.start("cat-file", "blob", blob.id).process().getInputStream();
    }
    ask(contents, blob.id);
    return new ByteArrayInputStream(
        contents.getInputStream().readNBytes((int) blob.size + 1), 0, (int) blob.size);
  }

  @Override
  public List<Path> list(Path folder) throws IOException {
    String entries =
        git.start("ls-tree", "-z", "--name-only", existing(folder, Kind.FOLDER).id).output();
    return Git.words(entries).stream().map(folder::resolve).sorted().toList();
  }

  private GitObject existing(Path path, Kind kind) throws IOException {
    GitObject object = find(path);
    if (object.kind != kind) {
      throw new FileSystemException(path.toString(), null, "it is not in the base commit");
    }
    return object;
  }

  private synchronized GitObject find(Path path) {
    return objects.computeIfAbsent(path, this::lookUp);
  }

  private GitObject lookUp(Path path) {
    GitObject missing = new GitObject("", Kind.MISSING, 0);
    String name =
        path.startsWith(git.root()) ? SourceFile.slashed(git.root().relativize(path)) : "\n";
    if (name.contains("\n") || name.contains("\r")) {
      return missing;
    }
    try {
      String[] answer = ask(lookups, commit + ":" + name).split(" ", -1);
      if (List.of("symlink", "dangling", "loop", "notdir").contains(answer[0])) {
        // A link that leads nowhere, or out of the repository, is followed by its target.
        lookups.getInputStream().readNBytes(Integer.parseInt(answer[1]) + 1);
        return missing;
      }
      boolean found = answer.length == 3 && !answer[0].contains(":") && !answer[1].equals("commit");
      return found
          ? new GitObject(
              answer[0],
              answer[1].equals("tree") ? Kind.FOLDER : Kind.FILE,
              Long.parseLong(answer[2]))
          : missing;
    } catch (IOException e) {
      throw new SplitlintException(
          "cannot read the base commit " + commit + ". Fetch it in full, with no --filter", e);
    }
  }

  private static String ask(Process batch, String question) throws IOException {
    batch.getOutputStream().write((question + "\n").getBytes(UTF_8));
    batch.getOutputStream().flush();
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = batch.getInputStream().read();
        next != '\n';
        next = batch.getInputStream().read()) {
      if (next < 0) {
        throw new IOException("git ended");
      }
      line.write(next);
    }
    return line.toString(UTF_8);
  }

  @Override
  public void close() {
    lookups.destroy();
    contents.destroy();
  }
}
