package dev.splitlint.review;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.filter.Suppression;
import dev.splitlint.finding.CountChange;
import dev.splitlint.finding.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        finding -> identity(requireNonNullElse(finding.job(), ""), finding));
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
    after
        .counts()
        .forEach(
            (job, maps) -> {
              Long earlier = before == null ? null : before.counts().get(after.nameOn(before, job));
              if (earlier != null || maps != null) {
                changes.add(new CountChange(after.outcome().name(), job, earlier, maps));
              }
            });
    return changes;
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
