package dev.splitlint.post;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static dev.splitlint.report.Samples.json;
import static dev.splitlint.report.Samples.results;
import static dev.splitlint.report.Samples.review;
import static dev.splitlint.report.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.MappingBuilder;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import dev.splitlint.finding.Finding;
import dev.splitlint.report.Format;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** A server on the loopback interface, and the means to post to it. */
abstract class PostingTestBase {
  static final String TOKEN = "test-token-123";

  /** Shows lines 3 to 5 of the sample job, of which line 4 is new and line 3 was line 2. */
  static final String PATCH =
      "@@ -2,3 +3,3 @@\n properties:\n-  old: 1\n+  mapred.map.tasks: 20\n   mapred.min.split.size: 1024\n";

  static WireMockServer server;

  final Map<String, String> environment = new HashMap<>();
  final Waiter waiter = mock(Waiter.class);
  final StringWriter out = new StringWriter();
  final StringWriter err = new StringWriter();
  private final Host host;

  PostingTestBase(Host host) {
    this.host = host;
  }

  @BeforeAll
  static void start() {
    server = new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort());
    server.start();
  }

  @AfterAll
  static void stop() {
    server.stop();
  }

  @BeforeEach
  void reset() {
    server.resetAll();
    environment.put(host.tokenVariable, TOKEN);
    environment.put(host.apiVariable, origin());
  }

  @AfterEach
  void theTokenWasNeverPrinted() {
    assertThat(out + "" + err).doesNotContain(TOKEN);
  }

  static String origin() {
    return "http://127.0.0.1:" + server.port();
  }

  static String saved(Finding... findings) {
    return write(Format.JSON, results(List.of(), review(), findings));
  }

  void publish(String saved) {
    publish(saved, Overrides.NONE, false);
  }

  void publish(String saved, Overrides overrides, boolean dryRun) {
    new Post(host, environment, new PrintWriter(out), new PrintWriter(err), waiter)
        .publish(saved, overrides, dryRun);
  }

  static void serve(String path, Object body) {
    server.stubFor(
        get(urlPathEqualTo(path))
            .willReturn(okJson(new ObjectMapper().valueToTree(body).toString())));
  }

  /** Gives an answer to the next such request, and the usual one after that. */
  static void once(MappingBuilder request, ResponseDefinitionBuilder answer) {
    server.stubFor(
        request
            .inScenario(UUID.randomUUID().toString())
            .whenScenarioStateIs(Scenario.STARTED)
            .willSetStateTo("done")
            .willReturn(answer));
  }

  static List<LoggedRequest> requests() {
    List<LoggedRequest> requests = new ArrayList<>();
    server.getAllServeEvents().forEach(event -> requests.add(0, event.getRequest()));
    return requests;
  }

  /** The method and path of each request that changes something. */
  static List<String> writes() {
    return requests().stream()
        .map(request -> request.getMethod() + " " + request.getUrl())
        .filter(line -> !line.startsWith("GET"))
        .toList();
  }

  /** The body of the last write to a path. */
  static JsonNode sent(String path) {
    List<LoggedRequest> all =
        requests().stream().filter(request -> request.getUrl().equals(path)).toList();
    return json(all.get(all.size() - 1).getBodyAsString());
  }

  static String sentText(String path) {
    return sent(path).get("body").asText();
  }
}
