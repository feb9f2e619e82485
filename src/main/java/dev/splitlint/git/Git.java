package dev.splitlint.git;

import dev.splitlint.source.DiskTree;
import dev.splitlint.source.Repositories;
import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the user's own git in one repository. */
public final class Git {
  private final Path root;
  private final Map<String, String> environment;

  private Git(Path root, Map<String, String> environment) {
    this.root = root;
    this.environment = environment;
  }

  /** A changed path. {@code before} is null if it is new, {@code after} if it is deleted. */
  public record Change(@Nullable Path before, @Nullable Path after) {}

  public static Git around(Path folder, Map<String, String> environment) {
    Path root = Repositories.rootOf(folder, DiskTree.whole());
    if (root == null) {
      throw new SplitlintException(folder + " is not in a git repository");
    }
    return new Git(root, environment);
  }

  public Path root() {
    return root;
  }

  /** The commit id of {@code HEAD}. */
  public String head() {
    return start("rev-parse", "--verify", "HEAD").output().strip();
  }

  public String mergeBase(String ref) {
    try {
      return start("merge-base", "--end-of-options", ref, "HEAD").output().strip();
    } catch (SplitlintException e) {
      throw new SplitlintException(
          "cannot find the merge base of "
              + ref
              + " and HEAD ("
              + e.getMessage()
              + "). Fetch the base with its history: "
              + "git fetch origin BRANCH, adding --unshallow in a shallow clone. In GitHub Actions set fetch-depth: 0, in GitLab CI GIT_DEPTH: 0",
          e);
    }
  }

  /**
   * All that differs between a commit and the work tree, new files that are not ignored included.
   */
  public List<Change> changesSince(String commit) {
    Running untracked = start("ls-files", "-z", "--others", "--exclude-standard");
    List<Change> changes =
        changes(
            start(
                "diff",
                "-z",
                "--name-status",
                "--find-renames",
                "--no-ext-diff",
                "--ignore-submodules",
                commit,
                "--"));
    paths(untracked).forEach(path -> changes.add(new Change(null, path)));
    return changes;
  }

  public List<Change> stagedChanges() {
    return changes(
        start("diff", "-z", "--name-status", "--no-renames", "--ignore-submodules", "--cached"));
  }

  /** The files that git tracks or would track, among those that match pathspecs. */
  public List<Path> files(List<String> pathspecs) {
    List<String> arguments =
        new ArrayList<>(
            List.of("ls-files", "-z", "--cached", "--others", "--exclude-standard", "--"));
    arguments.addAll(pathspecs);
    return paths(start(arguments.toArray(String[]::new)));
  }

  /** The tracked text files that have a line which matches an extended regular expression. */
  public List<Path> filesMatching(String regex) {
    Running grep = start("grep", "-z", "-l", "-I", "-E", "--no-color", "-e", regex);
    grep.alsoAccept(1);
    return paths(grep);
  }

  private List<Change> changes(Running diff) {
    List<Change> changes = new ArrayList<>();
    for (Iterator<String> words = words(diff.output()).iterator(); words.hasNext(); ) {
      char status = words.next().charAt(0);
      Path path = root.resolve(words.next());
      Path after = status == 'R' ? root.resolve(words.next()) : path;
      changes.add(new Change(status == 'A' ? null : path, status == 'D' ? null : after));
    }
    return changes;
  }

  private List<Path> paths(Running listing) {
    return words(listing.output()).stream().map(root::resolve).toList();
  }

  static List<String> words(String nulSeparated) {
    return Arrays.stream(nulSeparated.split("\0", -1)).filter(word -> !word.isEmpty()).toList();
  }

  Running start(String... arguments) {
    List<String> command = new ArrayList<>(List.of("git", "--no-optional-locks"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    // In a partial clone git would otherwise go to the network, and ask for a password.
    builder.environment().put("GIT_TERMINAL_PROMPT", "0");
    builder.environment().put("GIT_NO_LAZY_FETCH", "1");
    try {
      return new Running(arguments[0], builder.start());
    } catch (IOException e) {
      throw new SplitlintException("cannot run git. Install it, and put it on PATH", e);
    }
  }
}
