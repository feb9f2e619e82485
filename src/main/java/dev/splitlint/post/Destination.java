package dev.splitlint.post;

import dev.splitlint.source.SplitlintException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The pull or merge request to post to. It never comes from the saved review, which is not trusted.
 *
 * @param api without a final slash
 */
record Destination(URI api, String repository, int number) {
  private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]");
  private static final Pattern NUMBER = Pattern.compile("(?:refs/pull/)?([1-9]\\d{0,8})(?:/\\w+)?");
  private static final String NAME = "(?!\\.\\.?(?:/|$))[\\w.-]+";

  static Destination of(Host host, Overrides flags, Map<String, String> environment) {
    return new Destination(
        api(setting(flags.apiUrl(), "--api-url", environment, host.apiVariable)),
        repository(
            host, setting(flags.repository(), "--repo", environment, host.repositoryVariable)),
        number(setting(flags.number(), "--number", environment, host.numberVariable)));
  }

  private static String setting(
      @Nullable Object given, String flag, Map<String, String> environment, String variable) {
    String value = given != null ? given.toString() : environment.getOrDefault(variable, "");
    if (value.isBlank()) {
      throw new SplitlintException(variable + " is not set. Set it, or pass " + flag + ".");
    }
    return value.strip();
  }

  /** No message repeats the address, which may have a password in it. */
  private static URI api(String address) {
    String expected = "The API address must look like https://HOST/PATH, with no user or query.";
    URI api;
    try {
      api = new URI(address.replaceFirst("/+$", ""));
    } catch (URISyntaxException e) {
      throw new SplitlintException(expected);
    }
    if (api.getHost() == null
        || api.getPort() > 0xFFFF
        || api.getUserInfo() != null
        || api.getQuery() != null
        || api.getFragment() != null) {
      throw new SplitlintException(expected);
    }
    boolean local = "http".equals(api.getScheme()) && LOOPBACK.matcher(api.getHost()).matches();
    if (!local && !"https".equals(api.getScheme())) {
      throw new SplitlintException(
          "The API address must use https, or the token would travel in the clear.");
    }
    return api;
  }

  private static String repository(Host host, String name) {
    boolean github = host == Host.GITHUB;
    if (!name.matches(NAME + "(?:/" + NAME + ")" + (github ? "" : "*"))) {
      String expected = github ? "OWNER/NAME" : "a project's id or path";
      throw new SplitlintException("The repository must be " + expected + ", not " + name + ".");
    }
    return name;
  }

  private static int number(String text) {
    Matcher number = NUMBER.matcher(text);
    if (!number.matches()) {
      throw new SplitlintException(text + " names no pull or merge request. Pass --number.");
    }
    return Integer.parseInt(number.group(1));
  }
}
