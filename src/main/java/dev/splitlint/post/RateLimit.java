package dev.splitlint.post;

import java.net.http.HttpHeaders;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads how long a server wants to be left alone. */
final class RateLimit {
  private RateLimit() {}

  /** The wait that GitHub's documentation prescribes, or null if the answer is not a rate limit. */
  static @Nullable Duration waitAfter(HttpResponse<String> answer, int attempt) {
    if (answer.statusCode() != 403 && answer.statusCode() != 429) {
      return null;
    }
    HttpHeaders headers = answer.headers();
    long retryAfter = number(headers, "retry-after");
    if (retryAfter >= 0) {
      return Duration.ofSeconds(retryAfter);
    }
    long reset = number(headers, "x-ratelimit-reset");
    if (number(headers, "x-ratelimit-remaining") == 0 && reset >= 0) {
      return Duration.ofSeconds(Math.max(0, reset - Instant.now().getEpochSecond()) + 1);
    }
    boolean limited =
        answer.statusCode() == 429 || answer.body().toLowerCase(Locale.ROOT).contains("rate limit");
    return limited ? Duration.ofMinutes(1L << (attempt - 1)) : null;
  }

  private static long number(HttpHeaders headers, String name) {
    return headers
        .firstValue(name)
        .filter(value -> value.matches("\\d{1,12}"))
        .map(Long::parseLong)
        .orElse(-1L);
  }
}
