package dev.splitlint.review;

import static java.util.Objects.requireNonNull;

import dev.splitlint.config.Config;
import dev.splitlint.filter.Suppression;
import dev.splitlint.finding.CountChange;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Review;
import dev.splitlint.git.Git;
import dev.splitlint.git.RevisionTree;
import dev.splitlint.lint.Linter;
import dev.splitlint.lint.Run;
import dev.splitlint.lint.Target;
import dev.splitlint.source.DiskTree;
import dev.splitlint.source.FileTree;
import dev.splitlint.source.SplitlintException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lints a change and its merge base, and keeps what the change introduces. */
public final class Reviewer {
  private final Linter linter;
  private final Git git;
  private final boolean trustsChange;

  /** Unless {@code trustsChange}, the config, rules and baseline are the base commit's. */
  public Reviewer(Linter linter, Git git, boolean trustsChange) {
    this.linter = linter;
    this.git = git;
    this.trustsChange = trustsChange;
  }

  public Results review(String baseRef) {
    String base = git.mergeBase(baseRef);
    List<Git.Change> changes = git.changesSince(base);
    Set<Path> changed = new TreeSet<>();
    Map<Path, Path> renamedFrom = new HashMap<>();
    for (Git.Change change : changes) {
      Stream.of(change.before(), change.after()).filter(Objects::nonNull).forEach(changed::add);
      if (change.before() != null && change.after() != null) {
        renamedFrom.put(change.after(), change.before());
      }
    }
    try (RevisionTree baseTree = new RevisionTree(git, base)) {
      FileTree workTree = DiskTree.confinedTo(git.root());
      FileTree trusted = new TrustedTree(git.root(), baseTree);
      // A baseline does not follow a rename, so the base must show all that it has.
      Run before = linter.withFiles(baseTree, trusted).withoutBaseline().newRun();
      Linter ofChange = linter.withFiles(workTree, trustsChange ? DiskTree.whole() : trusted);
      if (!trustsChange) {
        Run underOwnConfig = linter.withFiles(workTree, workTree).newRun();
        ofChange =
            ofChange.withSiteFilesAt(new MovedSiteFiles(changes, before, underOwnConfig)::now);
      }
      Run after = ofChange.newRun();
      List<Snapshot> now =
          after.forEach(
              Affected.by(changed, git, after, trustsChange), file -> Snapshot.of(file, after));
      List<Target> earlier =
          now.stream()
              .map(file -> renamedFrom.getOrDefault(file.path(), file.path()))
              .filter(path -> baseTree.kind(path) == FileTree.Kind.FILE)
              .map(Target::of)
              .toList();
      Map<Path, Snapshot> then = new HashMap<>();
      before
          .forEach(earlier, file -> Snapshot.of(file, before))
          .forEach(file -> then.put(file.path(), file));
      List<Comparison> comparisons =
          now.stream()
              .map(
                  file ->
                      new Comparison(
                          then.get(renamedFrom.getOrDefault(file.path(), file.path())), file))
              .toList();
      Results results = after.results(now.stream().map(Snapshot::outcome).toList());
      return results
          .withFindings(comparisons.stream().flatMap(each -> each.introduced().stream()).toList())
          .withReview(
              new Review(
                  base,
                  git.head(),
                  counts(comparisons, changed),
                  notes(comparisons, changed, after)));
    }
  }

  /** A site file touches every job, so a count that stays is told only if its own file changed. */
  private static List<CountChange> counts(List<Comparison> comparisons, Set<Path> changed) {
    List<CountChange> counts = new ArrayList<>();
    for (Comparison comparison : comparisons) {
      for (CountChange count : comparison.counts()) {
        if (changed.contains(comparison.after().path())
            || !Objects.equals(count.before(), count.after())) {
          counts.add(count);
        }
      }
    }
    return counts;
  }

  private List<String> notes(List<Comparison> comparisons, Set<Path> changed, Run run) {
    List<String> notes = new ArrayList<>();
    String treatment = trustsChange ? "; this review trusts it." : "; this review uses the base's.";
    for (Path path : changed) {
      String kind = kindOfOrders(path, run);
      if (kind != null) {
        notes.add("The " + kind + " " + run.nameOf(path) + " changed" + treatment);
      }
    }
    for (Comparison comparison : comparisons) {
      for (Suppression suppression : comparison.newSuppressions()) {
        notes.add(
            "New suppression of "
                + String.join(", ", suppression.rules())
                + " at "
                + suppression.span().place()
                + ".");
      }
    }
    return notes;
  }

  private static @Nullable String kindOfOrders(Path path, Run run) {
    if (path.endsWith(Config.FILE_NAME)) {
      return "config";
    }
    if (path.toString().endsWith(".drl")) {
      return "rule";
    }
    try {
      return path.equals(run.projectOf(requireNonNull(path.getParent())).baselineFile())
          ? "baseline"
          : null;
    } catch (SplitlintException alreadyReported) {
      return null;
    }
  }
}
