package dev.splitlint.report;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Severity;
import dev.splitlint.source.Words;
import java.util.StringJoiner;

/** A run in numbers. */
public record Tally(
    int errors, int warnings, int infos, int jobs, int files, int skipped, int failures) {

  static Tally of(Results results) {
    return new Tally(
        count(results, Severity.ERROR),
        count(results, Severity.WARNING),
        count(results, Severity.INFO),
        results.jobs(),
        results.files(),
        results.skipped().size(),
        results.failures().size());
  }

  private static int count(Results results, Severity severity) {
    int count = 0;
    for (Finding finding : results.findings()) {
      count += finding.severity() == severity ? 1 : 0;
    }
    return count;
  }

  boolean isClean() {
    return errors + warnings + infos + failures == 0;
  }

  /** One line that sums the run up. It is never an all-clear if something failed. */
  String sentence() {
    String scope =
        Words.count(jobs, "job")
            + " in "
            + Words.count(files, "file")
            + (skipped == 0 ? "" : ", " + Words.number(skipped) + " skipped");
    StringJoiner found = new StringJoiner(", ");
    if (errors > 0) {
      found.add(Words.count(errors, "error"));
    }
    if (warnings > 0) {
      found.add(Words.count(warnings, "warning"));
    }
    if (infos > 0) {
      found.add(Words.number(infos) + " info");
    }
    String verdict =
        found.length() > 0 ? "Found " + found + " (" + scope + ")." : "Checked " + scope + ".";
    if (failures > 0) {
      return verdict + " The check is incomplete: " + Words.count(failures, "failure") + ".";
    }
    return isClean() ? "No findings (" + scope + ")." : verdict;
  }
}
