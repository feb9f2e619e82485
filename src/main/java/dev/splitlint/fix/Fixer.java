package dev.splitlint.fix;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Hashes;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.SplitlintException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Applies fixes to a file's text, and lints again, until none is left to apply. */
public final class Fixer {
  private static final int MAX_PASSES = 2_000;

  private final Function<SourceFile, List<Finding>> lint;
  private final Predicate<SourceFile> isSound;
  private final boolean unsafeAllowed;

  /**
   * Makes a fixer.
   *
   * @param isSound whether a text still parses; a pass that breaks that is thrown away
   */
  public Fixer(
      Function<SourceFile, List<Finding>> lint,
      Predicate<SourceFile> isSound,
      boolean unsafeAllowed) {
    this.lint = lint;
    this.isSound = isSound;
    this.unsafeAllowed = unsafeAllowed;
  }

  /** The findings that remain, and the change to the text if there is any. */
  public record Settled(List<Finding> remaining, @Nullable Rewrite rewrite) {}

  public Settled fix(SourceFile original, List<Finding> findings) {
    SourceFile file = original;
    List<Finding> left = findings;
    int applied = 0;
    Map<String, Integer> appliedAt = new HashMap<>();
    for (List<Fix> pass = choose(left); !pass.isEmpty(); pass = choose(left)) {
      // Two rules can undo each other. Stop where the circle began, so a second run does nothing.
      Integer earlier = appliedAt.putIfAbsent(Hashes.of(List.of(file.text())), applied);
      if (earlier != null) {
        applied = earlier;
        break;
      }
      SourceFile next =
          file.withText(
              Edit.apply(file.text(), pass.stream().flatMap(fix -> fix.edits().stream()).toList()));
      if (!isSound.test(next) || appliedAt.size() > MAX_PASSES) {
        throw new SplitlintException(
            original.name() + ": left as it was, because its fixes do not give a sound file");
      }
      file = next;
      left = lint.apply(file);
      applied += pass.size();
    }
    return new Settled(
        left, file.text().equals(original.text()) ? null : new Rewrite(original, file, applied));
  }

  /**
   * The fixes of one pass. Safe respellings cannot disturb each other. Any other fix was worked out
   * for the job as it stands, so it is the only one for its job.
   */
  private List<Fix> choose(List<Finding> findings) {
    List<Fix> chosen = new ArrayList<>();
    TreeMap<Integer, Integer> taken = new TreeMap<>();
    Set<@Nullable String> busyJobs = new HashSet<>();
    for (boolean respellings : new boolean[] {true, false}) {
      for (Finding finding : bySeverity(findings)) {
        Fix fix = finding.automaticFix(unsafeAllowed);
        boolean eligible =
            fix != null
                && isRespelling(fix) == respellings
                && (respellings || !busyJobs.contains(finding.job()));
        if (fix != null && eligible && claim(fix, taken)) {
          chosen.add(fix);
          busyJobs.add(finding.job());
        }
      }
    }
    return chosen;
  }

  private static List<Finding> bySeverity(List<Finding> findings) {
    return findings.stream().sorted((a, b) -> b.severity().compareTo(a.severity())).toList();
  }

  private static boolean isRespelling(Fix fix) {
    Edit first = fix.edits().get(0);
    boolean wordForWord =
        first.start() < first.end() && !first.text().isBlank() && first.text().lines().count() == 1;
    return fix.safe() && fix.edits().size() == 1 && wordForWord;
  }

  /** Reserves a fix's ranges, unless one touches a range that is taken. */
  private static boolean claim(Fix fix, NavigableMap<Integer, Integer> taken) {
    for (Edit edit : fix.edits()) {
      Map.Entry<Integer, Integer> before = taken.floorEntry(edit.end());
      if (before != null && before.getValue() >= edit.start()) {
        return false;
      }
    }
    fix.edits().forEach(edit -> taken.merge(edit.start(), edit.end(), Math::max));
    return true;
  }
}
