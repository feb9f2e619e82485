package dev.splitlint.post;

import dev.splitlint.report.Markdown;
import dev.splitlint.report.MarkdownReport;
import dev.splitlint.report.Remark;
import dev.splitlint.report.Suggestion;
import dev.splitlint.source.Hashes;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The Markdown that is posted. A body opens with a hidden marker, and only a marker in that place
 * counts, so users' text further down cannot forge one.
 */
final class Bodies {
  static final String FINGERPRINT = "[0-9a-f]{32}";
  static final String CLEARED =
      "<!-- splitlint cleared -->\nsplitlint no longer reports this here.";

  private static final Pattern FINDING =
      Pattern.compile("<!-- splitlint finding (" + FINGERPRINT + ") -->");
  private static final String SUMMARY = "<!-- splitlint summary ";

  /** The summary has up to five lists, and GitHub takes 65,536 characters. */
  private static final int ROOM_PER_LIST = 12_000;

  private Bodies() {}

  static String comment(Host host, SavedFinding finding, @Nullable Suggestion suggestion) {
    Remark remark = finding.remark();
    String marker = "<!-- splitlint finding " + finding.fingerprint() + " -->\n";
    String body = marker + remark.label() + ": " + remark.advice(suggestion);
    if (suggestion == null) {
      return body;
    }
    // GitHub takes the lines from the comment's place, and GitLab from the fence.
    String range = host == Host.GITLAB ? ":-0+" + (suggestion.endLine() - suggestion.line()) : "";
    return body + "\n\n" + Markdown.block("suggestion" + range, suggestion.lines());
  }

  /** The summary of a review of the head commit, given the fingerprints that have a comment. */
  static String summary(SavedReview saved, Set<String> commented) {
    return opening(saved)
        + list("Findings without an inline comment", saved, found -> !commented.contains(found))
        + list("Findings with an inline comment", saved, commented::contains);
  }

  /** The summary of a review that is not matched with a diff. */
  static String summary(SavedReview saved) {
    return opening(saved) + list("Findings", saved, found -> true);
  }

  static String otherCommit(SavedReview saved, String head) {
    return "This review is of commit "
        + brief(saved.review().head())
        + ", but the head is "
        + brief(head)
        + ", so inline comments were left alone.";
  }

  static @Nullable String fingerprintOf(Comment comment) {
    Matcher marker = FINDING.matcher(comment.body());
    return marker.lookingAt() ? marker.group(1) : null;
  }

  static boolean isSummary(Comment comment) {
    return comment.body().startsWith(SUMMARY);
  }

  static boolean isSummaryOf(String commit, Comment comment) {
    return comment.body().startsWith(summaryMarker(commit));
  }

  private static String summaryMarker(String commit) {
    return SUMMARY + Hashes.of(List.of(commit)) + " -->";
  }

  private static String opening(SavedReview saved) {
    return summaryMarker(saved.review().head())
        + "\n"
        + MarkdownReport.opening(saved.tally(), saved.failures(), saved.review(), ROOM_PER_LIST);
  }

  private static String list(String title, SavedReview saved, Predicate<String> byFingerprint) {
    List<String> items =
        saved.findings().stream()
            .filter(finding -> byFingerprint.test(finding.fingerprint()))
            .map(finding -> finding.remark().listItem())
            .toList();
    return MarkdownReport.section(title, items, ROOM_PER_LIST);
  }

  private static String brief(String commit) {
    return Markdown.code(commit.substring(0, Math.min(12, commit.length())));
  }
}
