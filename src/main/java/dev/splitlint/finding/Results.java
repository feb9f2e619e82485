package dev.splitlint.finding;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a run has to report.
 *
 * @param findings by file, then in text order
 * @param files how many files were checked, the skipped ones left out
 * @param failures what could not be done, each a message that names its place
 * @param rules the rules that were loaded, by id
 * @param review set only by {@code review}
 */
public record Results(
    List<Finding> findings,
    int files,
    int jobs,
    List<Skipped> skipped,
    List<String> failures,
    Map<String, RuleInfo> rules,
    @Nullable Review review) {

  public boolean hasFindingAtLeast(Severity severity) {
    return findings.stream().anyMatch(finding -> finding.severity().isAtLeast(severity));
  }

  public Results withFindings(List<Finding> kept) {
    return new Results(kept, files, jobs, skipped, failures, rules, review);
  }

  public Results withReview(Review about) {
    return new Results(findings, files, jobs, skipped, failures, rules, about);
  }
}
