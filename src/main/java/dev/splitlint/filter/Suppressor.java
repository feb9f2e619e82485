package dev.splitlint.filter;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Drops the findings that comments cover, and finds the comments that cover none. */
public final class Suppressor {
  private static final int ANY_LINE = 0;

  private final List<Suppression> suppressions;
  private final Map<Integer, List<Suppression>> byLine = new HashMap<>();
  private final IdentityHashMap<Suppression, Set<String>> used = new IdentityHashMap<>();

  /** A comment that names a rule to no purpose; the id is empty if it names none. */
  public record Unused(Span span, String id, List<Edit> removal) {}

  public Suppressor(List<Suppression> suppressions) {
    this.suppressions = suppressions;
    for (Suppression suppression : suppressions) {
      int last = suppression.wholeFile() ? ANY_LINE : suppression.lastLine();
      for (int line = suppression.wholeFile() ? ANY_LINE : suppression.firstLine();
          line <= last;
          line++) {
        byLine.computeIfAbsent(line, unused -> new ArrayList<>()).add(suppression);
      }
    }
  }

  public boolean suppresses(Finding finding) {
    if (suppressions.isEmpty()) {
      return false;
    }
    Set<Suppression> covering = covering(finding.span());
    covering.addAll(byLine.getOrDefault(ANY_LINE, List.of()));
    boolean covered = false;
    for (Suppression suppression : covering) {
      if (suppression.rules().contains(finding.rule())) {
        used.computeIfAbsent(suppression, unused -> new HashSet<>()).add(finding.rule());
        covered = true;
      }
    }
    return covered;
  }

  /** The finding, with fixes that remove a line's suppressions along with the line. */
  public Finding leavingNoOrphans(Finding finding) {
    if (suppressions.isEmpty()) {
      return finding;
    }
    List<Fix> fixes = new ArrayList<>();
    for (Fix fix : finding.fixes()) {
      List<Edit> edits = fix.edits();
      for (Edit edit : fix.edits()) {
        for (Suppression suppression : covering(finding.file().span(edit.start(), edit.end()))) {
          edits = suppression.goingWith(edits, edit);
        }
      }
      fixes.add(new Fix(fix.title(), fix.safe(), fix.mapsAfter(), edits));
    }
    return finding.withFixes(fixes);
  }

  private Set<Suppression> covering(Span span) {
    Set<Suppression> covering = new LinkedHashSet<>();
    for (int line = span.line(); line <= span.endLine(); line++) {
      covering.addAll(byLine.getOrDefault(line, List.of()));
    }
    return covering;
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
