package dev.splitlint.report;

import static dev.splitlint.report.Samples.AWKWARD;
import static dev.splitlint.report.Samples.HEAD;
import static dev.splitlint.report.Samples.awkward;
import static dev.splitlint.report.Samples.json;
import static dev.splitlint.report.Samples.results;
import static dev.splitlint.report.Samples.review;
import static dev.splitlint.report.Samples.uselessGoal;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonReportTest {
  @Test
  void hasTheDocumentedShape() {
    JsonNode report = json(Format.JSON, results(uselessGoal()));
    assertThat(((ObjectNode) report.at("/findings/0")).remove("fingerprint").asText())
        .matches("[0-9a-f]{32}");
    assertThat(report)
        .isEqualTo(
            json(
                """
                {"findings": [{"rule": "goal-below-default", "severity": "warning", "file": "a.yaml",
                   "job": "daily-clicks", "line": 4, "column": 3, "end_line": 4, "end_column": 23,
                   "message": "mapred.map.tasks: 20 has no effect",
                   "fixes": [
                     {"title": "Set mapred.min.split.size: 536870912", "safe": false, "maps_after": 20,
                      "edits": [{"line": 4, "column": 3, "end_line": 4, "end_column": 23,
                                 "text": "mapred.min.split.size: 536870912"}]},
                     {"title": "Merge the files", "safe": false, "maps_after": null, "edits": []}]}],
                 "summary": {"files": 1, "skipped": 0, "jobs": 1}, "failures": []}
                """));
  }

  @Test
  void aReviewCarriesWhatPostingNeeds() {
    JsonNode report = json(Format.JSON, results(List.of(), review(), uselessGoal()));
    assertThat(report.at("/findings/0/path").asText()).isEqualTo("jobs/a.yaml");
    assertThat(report.at("/findings/0/suggestion/lines/0").asText())
        .isEqualTo("  mapred.min.split.size: 536870912");
    assertThat(report.at("/review/head").asText()).isEqualTo(HEAD);
    assertThat(report.at("/review/counts/0/maps_after").asLong()).isEqualTo(8000);
  }

  @Test
  void aParserGetsUsersTextBackUnchanged() {
    JsonNode report = json(Format.JSON, awkward());
    assertThat(List.of("/findings/0/job", "/findings/0/message", "/failures/0", "/review/notes/0"))
        .allSatisfy(field -> assertThat(report.at(field).asText()).isEqualTo(AWKWARD));
  }
}
