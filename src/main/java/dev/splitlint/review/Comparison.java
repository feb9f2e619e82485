package dev.splitlint.review;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.filter.Suppression;
import dev.splitlint.finding.CountChange;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.JobNames;
import dev.splitlint.review.Snapshot.CountedJob;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What is new in one file, given the same file at the base if it was there. */
record Comparison(@Nullable Snapshot before, Snapshot after) {
  /** The findings that the base does not have. One that grew more severe is new. */
  List<Finding> introduced() {
    List<List<String>> old = new ArrayList<>();
    if (before != null) {
      for (Finding finding : before.outcome().findings()) {
        String job = finding.job() == null ? "" : before.nameOn(after, finding.job());
        old.add(identity(job, finding));
      }
    }
    return notAmong(
        old,
        after.outcome().findings(),
        finding ->
            identity(JobNames.withoutNumber(requireNonNullElse(finding.job(), "")), finding));
  }

  private static List<String> identity(String job, Finding finding) {
    return List.of(job, finding.rule(), finding.subject(), finding.severity().name());
  }

  List<Suppression> newSuppressions() {
    Function<Suppression, List<String>> identity =
        each -> List.of(String.valueOf(each.wholeFile()), String.join(",", each.rules()));
    return notAmong(
        before == null ? List.of() : before.suppressions().stream().map(identity).toList(),
        after.suppressions(),
        identity);
  }

  /** The counts of the jobs that have one on either side. */
  List<CountChange> counts() {
    List<CountChange> changes = new ArrayList<>();
    Map<String, CountedJob> earlier = before == null ? Map.of() : earlierSelves(before);
    for (CountedJob job : after.jobs()) {
      CountedJob old = earlier.get(job.name());
      Long oldMaps = old == null ? null : old.maps();
      if (oldMaps != null || job.maps() != null) {
        changes.add(new CountChange(after.outcome().name(), job.name(), oldMaps, job.maps()));
      }
    }
    return changes;
  }

  /**
   * Pairs jobs by name. Among those that share one, the unchanged go first and the rest in order.
   */
  private Map<String, CountedJob> earlierSelves(Snapshot base) {
    Map<String, CountedJob> pairs = new HashMap<>();
    Set<CountedJob> unpaired = new LinkedHashSet<>(base.jobs());
    for (boolean unchangedOnly : List.of(true, false)) {
      Map<CountedJob, Queue<CountedJob>> waiting = new HashMap<>();
      for (CountedJob old : unpaired) {
        waiting
            .computeIfAbsent(
                likeness(base.nameOn(after, old.name()), old, unchangedOnly),
                unused -> new ArrayDeque<>())
            .add(old);
      }
      for (CountedJob job : after.jobs()) {
        Queue<CountedJob> alike =
            waiting.get(likeness(JobNames.withoutNumber(job.name()), job, unchangedOnly));
        if (alike != null && !alike.isEmpty() && !pairs.containsKey(job.name())) {
          unpaired.remove(alike.element());
          pairs.put(job.name(), alike.remove());
        }
      }
    }
    return pairs;
  }

  private static CountedJob likeness(String name, CountedJob job, boolean withContent) {
    return withContent
        ? new CountedJob(name, job.maps(), job.settings())
        : new CountedJob(name, null, List.of());
  }

  /** Each old identity excuses one item. */
  private static <T> List<T> notAmong(
      List<List<String>> old, List<T> items, Function<T, List<String>> identity) {
    Map<List<String>, Integer> excuses = new HashMap<>();
    old.forEach(each -> excuses.merge(each, 1, Integer::sum));
    List<T> fresh = new ArrayList<>();
    for (T item : items) {
      if (excuses.merge(identity.apply(item), -1, Integer::sum) < 0) {
        fresh.add(item);
      }
    }
    return fresh;
  }
}
