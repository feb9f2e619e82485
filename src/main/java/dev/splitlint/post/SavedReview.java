package dev.splitlint.post;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.splitlint.finding.CountChange;
import dev.splitlint.finding.Review;
import dev.splitlint.finding.Severity;
import dev.splitlint.report.Tally;
import dev.splitlint.source.SplitlintException;
import java.util.List;

/** The output of {@code review --format json}. It may come from a fork, so it is only data. */
record SavedReview(List<SavedFinding> findings, Tally tally, List<String> failures, Review review) {
  private static final String HINT = " Save one with: splitlint review --base REF --format json";

  static SavedReview read(String text) {
    Fields root = new Fields(parse(text), "");
    if (!root.has("review")) {
      throw new SplitlintException("This is not a saved review." + HINT);
    }
    List<SavedFinding> findings = root.objects("findings", SavedFinding::read);
    if (findings.stream().map(SavedFinding::fingerprint).distinct().count() < findings.size()) {
      throw root.mustBe("findings", "free of repeated fingerprints");
    }
    List<String> failures = root.texts("failures");
    Fields summary = root.object("summary");
    Tally tally =
        new Tally(
            count(findings, Severity.ERROR),
            count(findings, Severity.WARNING),
            count(findings, Severity.INFO),
            summary.number("jobs", 0),
            summary.number("files", 0),
            summary.number("skipped", 0),
            failures.size());
    return new SavedReview(findings, tally, failures, review(root.object("review")));
  }

  boolean hasNothingToSay() {
    return findings.isEmpty()
        && failures.isEmpty()
        && review.counts().isEmpty()
        && review.notes().isEmpty();
  }

  private static JsonNode parse(String text) {
    try {
      return new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readTree(text);
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation();
      String line = place == null ? "" : " at line " + place.getLineNr();
      throw new SplitlintException("The saved review is not valid JSON" + line + "." + HINT, e);
    }
  }

  private static int count(List<SavedFinding> findings, Severity severity) {
    return (int) findings.stream().filter(found -> found.remark().severity() == severity).count();
  }

  private static Review review(Fields review) {
    return new Review(
        review.text("base"),
        review.text("head"),
        review.objects("counts", SavedReview::countChange),
        review.texts("notes"));
  }

  private static CountChange countChange(Fields job) {
    return new CountChange(
        job.text("file"), job.text("job"), job.count("maps_before"), job.count("maps_after"));
  }
}
