package dev.splitlint.post;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.delete;
import static com.github.tomakehurst.wiremock.client.WireMock.forbidden;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.notFound;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.serverError;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static com.github.tomakehurst.wiremock.client.WireMock.unauthorized;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static dev.splitlint.report.Samples.AWKWARD;
import static dev.splitlint.report.Samples.HEAD;
import static dev.splitlint.report.Samples.awkward;
import static dev.splitlint.report.Samples.results;
import static dev.splitlint.report.Samples.review;
import static dev.splitlint.report.Samples.twoLines;
import static dev.splitlint.report.Samples.uselessGoal;
import static dev.splitlint.report.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.verifyNoInteractions;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Review;
import dev.splitlint.report.Format;
import dev.splitlint.report.RenderedMarkdown;
import dev.splitlint.report.Terminal;
import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.ArgumentMatchers;
import org.mockito.Mockito;

class PostGithubTest extends PostingTestBase {
  private static final String PULL = "/repos/team/jobs/pulls/7";
  private static final String REVIEWS = PULL + "/reviews";
  private static final String INLINE = PULL + "/comments";
  private static final String SUMMARIES = "/repos/team/jobs/issues/7/comments";
  private static final String COMMENT = "/repos/team/jobs/pulls/comments/1";
  private static final String SUMMARY = "/repos/team/jobs/issues/comments/2";
  private static final String BOT = "github-actions[bot]";

  private static GithubDescription description;

  PostGithubTest() {
    super(Host.GITHUB);
  }

  @BeforeAll
  static void readDescription() throws IOException {
    description =
        System.getProperty(GithubDescription.PROPERTY, "").isEmpty()
            ? null
            : new GithubDescription();
  }

  @BeforeEach
  void openPullRequest() {
    environment.put("GITHUB_REPOSITORY", "team/jobs");
    environment.put("GITHUB_REF", "refs/pull/7/merge");
    server.stubFor(any(anyUrl()).atPriority(9).willReturn(okJson("{}")));
    server.stubFor(get("/user").willReturn(forbidden()));
    serve(PULL, Map.of("head", Map.of("sha", HEAD)));
    serveDiff(PATCH);
    serve(INLINE, List.of());
    serve(SUMMARIES, List.of());
  }

  @AfterEach
  void everyRequestIsInGithubsDescription() {
    if (description != null) {
      for (LoggedRequest request : requests()) {
        assertThat(description.faults(request)).as(request.getUrl()).isEmpty();
      }
    }
  }

  /** Reported as skipped whenever the check that follows each test here is off. */
  @Test
  @EnabledIfSystemProperty(named = GithubDescription.PROPERTY, matches = ".+")
  void requestsAreCheckedAgainstTheOpenApiDescription() {
    publish(saved(uselessGoal()));
    String review = sent(REVIEWS).toString();
    assertThat(description.faults("POST", REVIEWS, Set.of(), review)).isEmpty();
    assertThat(description.faults("PUT", REVIEWS, Set.of(), review)).isNotEmpty();
    assertThat(description.faults("POST", REVIEWS, Set.of("size"), review)).isNotEmpty();
    assertThat(description.faults("POST", REVIEWS, Set.of(), review.replace("side", "syde")))
        .isNotEmpty();
  }

  @Test
  void postsACommentWithASuggestionAndASummary() {
    publish(saved(uselessGoal()));

    assertThat(writes()).containsExactly("POST " + REVIEWS, "POST " + SUMMARIES);
    assertThat(sent(REVIEWS).get("commit_id").asText()).isEqualTo(HEAD);
    assertThat(sent(REVIEWS).get("event").asText()).isEqualTo("COMMENT");
    assertThat(firstComment().get("path").asText()).isEqualTo("jobs/a.yaml");
    assertThat(firstComment().get("line").asInt()).isEqualTo(4);
    assertThat(firstComment().has("start_line")).isFalse();
    assertThat(firstComment().get("body").asText())
        .contains("**unsafe**")
        .endsWith("```suggestion\n  mapred.min.split.size: 536870912\n```");
    assertThat(sentText(SUMMARIES)).contains("daily-clicks: 80 → 8,000 maps", "with an inline");
    assertThat(requests())
        .allMatch(request -> request.getHeader("Authorization").equals("Bearer " + TOKEN));
    assertThat(out)
        .hasToString(
            "Comments: 1 added, 0 updated, 0 cleared. Summary: added." + System.lineSeparator());
  }

  @Test
  void aSuggestionOfSeveralLinesIsARange() {
    publish(saved(twoLines()));
    assertThat(firstComment().get("start_line").asInt()).isEqualTo(4);
    assertThat(firstComment().get("line").asInt()).isEqualTo(5);
  }

  @Test
  void aSuggestionThatLeavesTheDiffIsDropped() {
    serveDiff("@@ -4 +4 @@\n-a\n+b\n@@ -9 +9 @@\n-a\n+b");
    publish(saved(twoLines()));
    assertThat(firstComment().get("line").asInt()).isEqualTo(4);
    assertThat(firstComment().get("body").asText()).doesNotContain("suggestion");
  }

  @Test
  void aSecondRunWritesNothing() {
    postBefore(BOT);
    publish(saved(uselessGoal()));
    assertThat(writes()).isEmpty();
  }

  @Test
  void aUsersTokenKnowsItsOwnComments() {
    serve("/user", Map.of("login", "lint-account"));
    postBefore("lint-account");
    publish(saved(uselessGoal()));
    assertThat(writes()).isEmpty();
  }

  @Test
  void markersInOtherAccountsCommentsAreIgnored() {
    postBefore("contributor");
    publish(saved(uselessGoal()));
    assertThat(writes()).containsExactly("POST " + REVIEWS, "POST " + SUMMARIES);
  }

  @Test
  void changedWordingIsUpdatedInPlace() {
    postBefore(BOT);
    publish(saved(uselessGoal()).replace("has no effect", "does nothing"));
    assertThat(writes()).containsExactly("PATCH " + COMMENT, "PATCH " + SUMMARY);
    assertThat(sentText(COMMENT)).contains("does nothing");
  }

  @Test
  void aSuggestionForOtherLinesGetsANewComment() {
    postBefore(BOT);
    publish(
        saved(uselessGoal())
            .replace("\"end_line\": 4", "\"end_line\": 5")
            .replace("536870912", "1"));
    assertThat(writes())
        .containsExactly("POST " + REVIEWS, "DELETE " + COMMENT, "PATCH " + SUMMARY);
  }

  @Test
  void aStaleCommentIsDeleted() {
    postBefore(BOT);
    server.stubFor(delete(COMMENT).willReturn(notFound()));
    publish(saved());
    assertThat(writes()).containsExactly("DELETE " + COMMENT, "PATCH " + SUMMARY);
    assertThat(sentText(SUMMARY)).contains("No findings");
  }

  @Test
  void aStaleCommentWithAReplyIsKeptButEmptied() {
    Map<String, ?> comment = postBefore(BOT);
    serve(INLINE, List.of(comment, Map.of("id", 9, "in_reply_to_id", 1)));
    publish(saved());
    assertThat(writes()).containsExactly("PATCH " + COMMENT, "PATCH " + SUMMARY);
    assertThat(sentText(COMMENT)).isEqualTo(Bodies.CLEARED);
  }

  @Test
  void anIncompleteReviewClearsNothing() {
    postBefore(BOT);
    publish(write(Format.JSON, results(List.of("a.yaml: unreadable"), review())));
    assertThat(writes()).containsExactly("PATCH " + SUMMARY);
    assertThat(sentText(SUMMARY)).contains("incomplete", "unreadable");
  }

  @Test
  void anUnrelatedChangeGetsNoComment() {
    publish(write(Format.JSON, results(List.of(), new Review("a", HEAD, List.of(), List.of()))));
    assertThat(writes()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "@@ -1 +1 @@\n-a\n+b"})
  void aLineOutsideTheDiffGoesToTheSummary(String patch) {
    serveDiff(patch);
    publish(saved(uselessGoal()));
    assertThat(writes()).containsExactly("POST " + SUMMARIES);
    assertThat(sentText(SUMMARIES)).contains("without an inline comment", "`jobs/a.yaml:4`");
  }

  @Test
  void aRefusedReviewGoesToTheSummary() {
    server.stubFor(post(REVIEWS).willReturn(status(422)));
    publish(saved(uselessGoal()));
    assertThat(sentText(SUMMARIES)).contains("without an inline comment", "has no effect");
    assertThat(err.toString()).contains("would not place 1 comment");
  }

  @Test
  void aReviewOfAnotherCommitGetsNoInlineComments() {
    publish(saved(uselessGoal()).replace(HEAD, "c".repeat(40)));
    assertThat(writes()).containsExactly("POST " + SUMMARIES);
    assertThat(sentText(SUMMARIES)).contains("has no effect", "is of commit `cccccccccccc`");
  }

  @Test
  void aLateRunLeavesTheHeadCommitsReviewAlone() {
    postBefore(BOT);
    publish(saved().replace(HEAD, "c".repeat(40)));
    assertThat(writes()).isEmpty();
  }

  @Test
  void manyFindingsAreBatchedAndTheSummaryFits() {
    publish(saved(Collections.nCopies(1000, uselessGoal()).toArray(Finding[]::new)));
    assertThat(writes()).filteredOn(write -> write.endsWith(REVIEWS)).hasSize(4);
    assertThat(sent(REVIEWS).get("comments")).hasSize(10);
    assertThat(sentText(SUMMARIES))
        .hasSizeLessThan(65_536)
        .contains("1,000 warnings", "more did not fit");
  }

  @Test
  void usersTextStaysText() {
    publish(write(Format.JSON, awkward()));
    for (String body : List.of(firstComment().get("body").asText(), sentText(SUMMARIES))) {
      RenderedMarkdown page = new RenderedMarkdown(body.substring(body.indexOf('\n')));
      page.assertInert();
      assertThat(page.visible()).contains(Terminal.plain(AWKWARD));
      assertThat(body.lines()).noneMatch(line -> line.startsWith("/"));
    }
    assertThat(firstComment().get("body").asText()).endsWith("````suggestion\n  a: '```'\n````");
  }

  @Test
  void followsPages() {
    Map<String, ?> comment = postBefore(BOT);
    serve(INLINE, List.of(comment));
    serveFirstPage("<" + origin() + INLINE + "?page=2>; rel=\"next\", <x>; rel=\"last\"");
    publish(saved(uselessGoal()));
    assertThat(writes()).isEmpty();
    server.verify(getRequestedFor(urlEqualTo(INLINE + "?page=2")));
  }

  @Test
  void followsNoLinkOrRedirectToAnotherOrigin() {
    // The same server under another name, so that a request that got through would be seen.
    String elsewhere = "http://localhost:" + server.port() + INLINE + "?page=2";
    serveFirstPage("<" + elsewhere + ">; rel=\"next\"");
    assertFailure("points away from 127.0.0.1");
    server.stubFor(get(PULL).willReturn(temporaryRedirect(elsewhere)));
    assertFailure("points away from 127.0.0.1");
    server.verify(0, getRequestedFor(urlEqualTo(INLINE + "?page=2")));
  }

  @Test
  void followsARenamedRepository() {
    server.stubFor(
        post(SUMMARIES)
            .willReturn(status(307).withHeader("Location", "/repos/team/new/issues/7/comments")));
    publish(saved());
    assertThat(sentText("/repos/team/new/issues/7/comments")).contains("8,000 maps");
  }

  @Test
  void aReadOnlyTokenPrintsTheReview() {
    server.stubFor(post(anyUrl()).willReturn(forbidden()));
    publish(saved(uselessGoal()));
    assertThat(writes()).hasSize(1);
    assertThat(out.toString()).contains("has no effect", "80 → 8,000 maps");
    assertThat(err.toString()).contains("The token cannot write");
    verifyNoInteractions(waiter);
  }

  @Test
  void waitsAsLongAsARateLimitAsks() {
    once(post(REVIEWS), status(429).withHeader("Retry-After", "7"));
    once(post(SUMMARIES), forbidden().withBody("{\"message\": \"a secondary rate limit\"}"));
    once(
        get(PULL),
        forbidden()
            .withHeader("X-RateLimit-Remaining", "0")
            .withHeader("X-RateLimit-Reset", String.valueOf(Instant.now().getEpochSecond() + 250)));
    publish(saved(uselessGoal()));

    Mockito.verify(waiter).pause(Duration.ofSeconds(7));
    Mockito.verify(waiter).pause(Duration.ofMinutes(1));
    Mockito.verify(waiter).pause(ArgumentMatchers.argThat(wait -> wait.toSeconds() > 60));
    assertThat(out.toString()).contains("1 added", "Summary: added");
  }

  @ParameterizedTest
  @CsvSource({"1, 3", "3600, 0"})
  void givesUpOnARateLimitThatLasts(String seconds, int waits) {
    server.stubFor(get(PULL).willReturn(status(429).withHeader("Retry-After", seconds)));
    assertFailure("rate limit: try again in " + seconds + " s");
    Mockito.verify(waiter, Mockito.times(waits)).pause(ArgumentMatchers.any());
  }

  @Test
  void retriesAServerError() {
    once(get(PULL), serverError());
    once(post(REVIEWS), serverError());
    publish(saved(uselessGoal()));
    assertThat(writes()).containsExactly("POST " + REVIEWS, "POST " + REVIEWS, "POST " + SUMMARIES);
  }

  @Test
  void aPostThatFailedButArrivedIsNotSentAgain() {
    postBefore(BOT);
    once(get(urlPathEqualTo(INLINE)), okJson("[]"));
    server.stubFor(post(REVIEWS).willReturn(serverError()));
    publish(saved(uselessGoal()));
    assertThat(writes()).containsExactly("POST " + REVIEWS);
  }

  @Test
  void givesUpOnAServerThatStaysBroken() {
    server.stubFor(post(REVIEWS).willReturn(serverError()));
    assertFailure("POST " + REVIEWS + " answered 500");
    assertThat(writes()).hasSize(3);
  }

  @Test
  void anErrorNeverRepeatsTheToken() {
    server.stubFor(
        get(PULL).willReturn(unauthorized().withBody("{\"message\": \"Bad " + TOKEN + "\"}")));
    assertFailure("answered 401 (Bad ***). Check GITHUB_TOKEN.");
  }

  @Test
  void aWebPageIsNotAnApi() {
    server.stubFor(get(PULL).willReturn(ok("<html>")));
    assertFailure("did not answer with JSON");
  }

  @Test
  void aDryRunOnlyReads() {
    publish(saved(uselessGoal()), Overrides.NONE, true);
    assertThat(writes()).isEmpty();
    assertThat(out.toString())
        .contains("Would comment on jobs/a.yaml:4:", "Would add the summary:");
  }

  @Test
  void aDryRunWithoutATokenSendsNothing() {
    environment.remove("GITHUB_TOKEN");
    publish(write(Format.JSON, awkward()), Overrides.NONE, true);
    assertThat(requests()).isEmpty();
    assertThat(out.toString())
        .contains("Would comment on jobs/a.yaml:4:")
        .doesNotContain("\033", "##[");
  }

  @Test
  void flagsWinOverVariables() {
    environment.putAll(Map.of("GITHUB_API_URL", "x", "GITHUB_REPOSITORY", "x", "GITHUB_REF", "x"));
    publish(saved(), new Overrides(origin() + "/", "team/jobs", 7), false);
    assertThat(writes()).containsExactly("POST " + SUMMARIES);
  }

  @ParameterizedTest
  @CsvSource({
    "GITHUB_TOKEN, '', GITHUB_TOKEN is not set",
    "GITHUB_TOKEN, two words, GITHUB_TOKEN has characters",
    "GITHUB_API_URL, '', pass --api-url",
    "GITHUB_REPOSITORY, team/.., must be OWNER/NAME",
    "GITHUB_REF, refs/heads/main, Pass --number"
  })
  void aBadSettingIsNamedBeforeAnyRequest(String variable, String value, String message) {
    environment.put(variable, value);
    assertFailure(message);
    assertThat(requests()).isEmpty();
  }

  private void assertFailure(String message) {
    assertThatThrownBy(() -> publish(saved(uselessGoal())))
        .isInstanceOf(SplitlintException.class)
        .hasMessageContaining(message);
  }

  /**
   * Posts the sample review, serves it back as an account's comments, and returns the inline one.
   */
  private Map<String, ?> postBefore(String login) {
    publish(saved(uselessGoal()));
    Map<String, ?> user = Map.of("login", login);
    Map<String, ?> comment =
        Map.of("id", 1, "user", user, "line", 4, "body", firstComment().get("body"));
    serve(INLINE, List.of(comment));
    serve(SUMMARIES, List.of(Map.of("id", 2, "user", user, "body", sentText(SUMMARIES).strip())));
    server.resetRequests();
    return comment;
  }

  private static void serveFirstPage(String link) {
    server.stubFor(get(INLINE + "?per_page=100").willReturn(okJson("[]").withHeader("Link", link)));
  }

  private static void serveDiff(String patch) {
    serve(PULL + "/files", List.of(Map.of("filename", "jobs/a.yaml", "patch", patch)));
  }

  private static JsonNode firstComment() {
    return sent(REVIEWS).at("/comments/0");
  }
}
