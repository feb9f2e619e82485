package dev.splitlint.post;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.splitlint.report.Terminal;
import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** JSON over HTTP with paging and retries. It sends the token to one origin and nowhere else. */
final class Api {
  private static final int MOST_ATTEMPTS = 4;
  private static final int MOST_PAGES = 300;
  private static final int LONGEST_QUOTE = 300;
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
  private static final Duration TIMEOUT = Duration.ofSeconds(60);
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 307, 308);
  private static final Pattern NEXT_PAGE = Pattern.compile("<([^>]*)>\\s*;\\s*rel=\"next\"");
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .followRedirects(HttpClient.Redirect.NEVER)
          .connectTimeout(TIMEOUT)
          .build();
  private final URI root;
  private final String token;
  private final Map<String, String> headers;
  private final Waiter waiter;

  Api(URI root, String token, Map<String, String> headers, Waiter waiter) {
    this.root = root;
    this.token = token;
    this.headers = headers;
    this.waiter = waiter;
  }

  JsonNode get(String path) {
    return json(exchange("GET", URI.create(root + path), null));
  }

  /** The items on every page of a list. */
  List<JsonNode> getAll(String path) {
    List<JsonNode> items = new ArrayList<>();
    URI page = URI.create(root + path + "?per_page=100");
    for (int count = 0; count < MOST_PAGES; count++) {
      HttpResponse<String> answer = exchange("GET", page, null);
      JsonNode list = json(answer);
      if (!list.isArray()) {
        throw new SplitlintException(name("GET", page) + " did not answer with a list.");
      }
      list.forEach(items::add);
      Matcher next = NEXT_PAGE.matcher(String.join(",", answer.headers().allValues("link")));
      if (!next.find()) {
        return items;
      }
      page = follow(answer, next.group(1));
    }
    throw new SplitlintException(name("GET", page) + " has more than " + MOST_PAGES + " pages.");
  }

  void send(String method, String path, @Nullable Map<String, ?> body) {
    exchange(method, URI.create(root + path), body == null ? null : JSON.valueToTree(body));
  }

  /** Posts something that has a place in the diff; false if the server would not put it there. */
  boolean place(String path, Map<String, ?> body) {
    try {
      send("POST", path, body);
      return true;
    } catch (Refusal refusal) {
      if (refusal.isBadPlace()) {
        return false;
      }
      throw refusal;
    }
  }

  private HttpResponse<String> exchange(String method, URI first, @Nullable JsonNode body) {
    URI uri = first;
    for (int attempt = 1; ; attempt++) {
      HttpResponse<String> answer = sendOnce(method, uri, body);
      int status = answer.statusCode();
      boolean alreadyGone = status == 404 && method.equals("DELETE");
      if (status / 100 == 2 || alreadyGone) {
        return answer;
      }
      boolean mayRetry = attempt < MOST_ATTEMPTS;
      Refusal refusal = new Refusal(method, status, describe(answer));
      Duration limit = RateLimit.waitAfter(answer, attempt);
      if (limit != null) {
        if (!mayRetry || limit.compareTo(LONGEST_WAIT) > 0) {
          throw new SplitlintException(
              refusal.getMessage()
                  + ". This is a rate limit: try again in "
                  + limit.toSeconds()
                  + " s.");
        }
        waiter.pause(limit);
      } else if (mayRetry && REDIRECTS.contains(status)) {
        uri = follow(answer, answer.headers().firstValue("location").orElseThrow(() -> refusal));
      } else if (mayRetry && status >= 500 && !refusal.leavesDoubt()) {
        waiter.pause(Duration.ofSeconds(1L << attempt));
      } else {
        throw refusal;
      }
    }
  }

  private HttpResponse<String> sendOnce(String method, URI uri, @Nullable JsonNode body) {
    HttpRequest.Builder request = HttpRequest.newBuilder(uri).timeout(TIMEOUT);
    headers.forEach(request::header);
    request.header("User-Agent", "splitlint");
    if (body == null) {
      request.method(method, HttpRequest.BodyPublishers.noBody());
    } else {
      request.header("Content-Type", "application/json");
      request.method(method, HttpRequest.BodyPublishers.ofString(body.toString()));
    }
    try {
      return client.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8));
    } catch (IOException e) {
      String reason = shown(requireNonNullElse(e.getMessage(), "no connection"));
      throw new SplitlintException("Cannot reach " + root.getAuthority() + ": " + reason, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SplitlintException("Posting was interrupted.", e);
    }
  }

  /** Resolves a redirect or a paging link, which has to stay on the API's scheme, host and port. */
  private URI follow(HttpResponse<String> answer, String link) {
    URI target;
    try {
      target = answer.uri().resolve(link);
    } catch (IllegalArgumentException e) {
      throw new SplitlintException(name(answer) + " answered with a broken link.");
    }
    if (!root.getScheme().equals(target.getScheme())
        || !root.getHost().equalsIgnoreCase(target.getHost())
        || port(root) != port(target)) {
      throw new SplitlintException(
          name(answer)
              + " points away from "
              + root.getAuthority()
              + ", and the token goes nowhere else. Check the API address.");
    }
    return target;
  }

  private static int port(URI uri) {
    return uri.getPort() >= 0 ? uri.getPort() : uri.getScheme().equals("https") ? 443 : 80;
  }

  private JsonNode json(HttpResponse<String> answer) {
    JsonNode body = parse(answer);
    if (!body.isContainerNode()) {
      throw new SplitlintException(
          name(answer) + " did not answer with JSON. Check the API address.");
    }
    return body;
  }

  private static JsonNode parse(HttpResponse<String> answer) {
    try {
      return JSON.readTree(answer.body());
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }

  private String describe(HttpResponse<String> answer) {
    JsonNode body = parse(answer);
    JsonNode message = body.has("message") ? body.path("message") : body.path("error");
    String reason = shown(message.isContainerNode() ? message.toString() : message.asText());
    return name(answer)
        + " answered "
        + answer.statusCode()
        + (reason.isEmpty() ? "" : " (" + reason + ")");
  }

  private String name(HttpResponse<String> answer) {
    return name(answer.request().method(), answer.uri());
  }

  private String name(String method, URI uri) {
    return method + " " + shown(uri.getRawPath());
  }

  /** A server's words, which may echo the request. */
  private String shown(String text) {
    String line = Terminal.plain(text.replace(token, "***"));
    return line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "…" : line;
  }
}
