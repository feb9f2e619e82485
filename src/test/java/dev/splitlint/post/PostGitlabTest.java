package dev.splitlint.post;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.forbidden;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.serverError;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static dev.splitlint.report.Samples.HEAD;
import static dev.splitlint.report.Samples.JOB;
import static dev.splitlint.report.Samples.file;
import static dev.splitlint.report.Samples.finding;
import static dev.splitlint.report.Samples.json;
import static dev.splitlint.report.Samples.span;
import static dev.splitlint.report.Samples.twoLines;
import static dev.splitlint.report.Samples.uselessGoal;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.splitlint.finding.Severity;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.Mockito;

class PostGitlabTest extends PostingTestBase {
  private static final String REQUEST = "/api/v4/projects/team%2Fjobs/merge_requests/7";
  private static final String DISCUSSIONS = REQUEST + "/discussions";
  private static final String NOTES = REQUEST + "/notes";
  private static final int OWN_ACCOUNT = 5;

  PostGitlabTest() {
    super(Host.GITLAB);
  }

  @BeforeEach
  void openMergeRequest() {
    environment.put("CI_API_V4_URL", origin() + "/api/v4");
    environment.put("CI_MERGE_REQUEST_PROJECT_ID", "team/jobs");
    environment.put("CI_MERGE_REQUEST_IID", "7");
    server.stubFor(any(anyUrl()).atPriority(9).willReturn(okJson("{}")));
    serve("/api/v4/user", Map.of("id", OWN_ACCOUNT));
    serve(
        REQUEST + "/versions",
        List.of(
            Map.of(
                "head_commit_sha", HEAD, "base_commit_sha", "base", "start_commit_sha", "start")));
    serve(
        REQUEST + "/diffs",
        List.of(Map.of("old_path", "old.yaml", "new_path", "jobs/a.yaml", "diff", PATCH)));
    serve(DISCUSSIONS, List.of());
  }

  @Test
  void postsAThreadOnAnAddedLineOfARenamedFile() {
    publish(saved(twoLines()));

    assertThat(writes()).containsExactly("POST " + DISCUSSIONS, "POST " + NOTES);
    assertThat(sent(DISCUSSIONS).get("position"))
        .isEqualTo(
            json(
                """
                {"position_type": "text", "base_sha": "base", "start_sha": "start", "head_sha": "%s",
                 "old_path": "old.yaml", "new_path": "jobs/a.yaml", "new_line": 4}
                """
                    .formatted(HEAD)));
    assertThat(sentText(DISCUSSIONS)).endsWith("```suggestion:-0+1\n```");
    assertThat(requests()).allMatch(request -> request.getHeader("PRIVATE-TOKEN").equals(TOKEN));
  }

  @Test
  void anUnchangedLineHasBothNumbers() {
    publish(saved(finding(Severity.ERROR, span(file("a.yaml", JOB), "1024"), "m")));
    assertThat(sent(DISCUSSIONS).at("/position/new_line").asInt()).isEqualTo(5);
    assertThat(sent(DISCUSSIONS).at("/position/old_line").asInt()).isEqualTo(4);
  }

  @Test
  void aSecondRunFindsItsThreadsOnALaterPage() {
    postBefore(OWN_ACCOUNT);
    String link = "<" + origin() + DISCUSSIONS + "?page=2>; rel=\"next\"";
    server.stubFor(
        get(DISCUSSIONS + "?per_page=100").willReturn(okJson("[]").withHeader("Link", link)));
    publish(saved(uselessGoal()));
    assertThat(writes()).isEmpty();
  }

  @Test
  void changedWordingIsUpdatedInPlace() {
    postBefore(OWN_ACCOUNT);
    publish(saved(uselessGoal()).replace("has no effect", "does nothing"));
    assertThat(writes()).containsExactly("PUT " + NOTES + "/1", "PUT " + NOTES + "/2");
  }

  @Test
  void aStaleThreadIsResolved() {
    postBefore(OWN_ACCOUNT);
    publish(saved());
    assertThat(writes())
        .containsExactly(
            "PUT " + DISCUSSIONS + "/d1", "PUT " + NOTES + "/1", "PUT " + NOTES + "/2");
    assertThat(sent(DISCUSSIONS + "/d1").get("resolved").asBoolean()).isTrue();
  }

  @Test
  void anotherAccountsThreadsAreLeftAlone() {
    postBefore(6);
    publish(saved());
    assertThat(writes()).containsExactly("POST " + NOTES);
  }

  @ParameterizedTest
  @ValueSource(ints = {400, 422})
  void aRefusedPositionGoesToTheSummary(int status) {
    server.stubFor(post(DISCUSSIONS).willReturn(status(status)));
    publish(saved(uselessGoal()));
    assertThat(sentText(NOTES)).contains("without an inline comment", "has no effect");
  }

  @Test
  void outlastsARateLimitAndAServerError() {
    once(post(DISCUSSIONS), status(429).withHeader("Retry-After", "30"));
    once(get(REQUEST + "/versions"), serverError());
    publish(saved(uselessGoal()));
    Mockito.verify(waiter).pause(Duration.ofSeconds(30));
    assertThat(out.toString()).contains("1 added");
  }

  @Test
  void aReadOnlyTokenPrintsTheReview() {
    server.stubFor(
        post(anyUrl()).willReturn(forbidden().withBody("{\"error\": \"insufficient_scope\"}")));
    publish(saved(uselessGoal()));
    assertThat(err.toString()).contains("insufficient_scope", "cannot write");
    assertThat(out.toString()).contains("has no effect");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/merge", "a\\n/merge", "a\\u202e"})
  void aSuggestionThatCouldActIsDropped(String line) {
    publish(
        saved(uselessGoal()).replace("\"  mapred.min.split.size: 536870912\"", '"' + line + '"'));
    assertThat(sentText(DISCUSSIONS)).contains("has no effect").doesNotContain("suggestion");
  }

  private void postBefore(int account) {
    publish(saved(uselessGoal()));
    Map<String, ?> author = Map.of("id", account);
    JsonNode thread = sent(DISCUSSIONS);
    Map<String, ?> inline =
        Map.of(
            "id",
            1,
            "author",
            author,
            "body",
            thread.get("body"),
            "position",
            thread.get("position"));
    Map<String, ?> summary = Map.of("id", 2, "author", author, "body", sentText(NOTES).strip());
    serve(
        DISCUSSIONS,
        List.of(
            Map.of("id", "d1", "notes", List.of(inline)),
            Map.of("id", "d2", "notes", List.of(summary))));
    server.resetRequests();
  }
}
