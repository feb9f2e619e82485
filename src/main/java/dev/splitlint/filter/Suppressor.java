package dev.splitlint.filter;

import dev.splitlint.finding.Finding;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Drops the findings that comments cover, and finds the comments that cover none. */
public final class Suppressor {
  private final List<Suppression> suppressions;
  private final IdentityHashMap<Suppression, Set<String>> used = new IdentityHashMap<>();

  /** A comment that names a rule to no purpose; the id is empty if it names none. */
  public record Unused(Span span, String id, List<Edit> removal) {}

  public Suppressor(List<Suppression> suppressions) {
    this.suppressions = suppressions;
  }

  public boolean suppresses(Finding finding) {
    boolean covered = false;
    for (Suppression suppression : suppressions) {
      if (suppression.rules().contains(finding.rule()) && suppression.covers(finding)) {
        used.computeIfAbsent(suppression, unused -> new HashSet<>()).add(finding.rule());
        covered = true;
      }
    }
    return covered;
  }

  /** What has suppressed nothing so far. A comment is removable only if all of it is unused. */
  public List<Unused> unused() {
    List<Unused> unused = new ArrayList<>();
    for (Suppression suppression : suppressions) {
      Set<String> served = used.getOrDefault(suppression, Set.of());
      List<Edit> removal = served.isEmpty() ? List.of(suppression.removal()) : List.of();
      for (String id : suppression.rules().isEmpty() ? List.of("") : suppression.rules()) {
        if (!served.contains(id)) {
          unused.add(new Unused(suppression.span(), id, removal));
        }
      }
    }
    return unused;
  }
}
