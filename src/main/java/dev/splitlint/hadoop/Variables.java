package dev.splitlint.hadoop;

import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Expands <code>${name}</code> as {@code Configuration.substituteVars} does. */
public final class Variables {
  private static final int MAX_SUBSTITUTIONS = 20;
  private static final int MAX_LENGTH = 1 << 16;
  private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}$ ]+)}");

  private Variables() {}

  /**
   * The outcome of expanding one value.
   *
   * @param text null if the value depends on something that only the cluster knows, or is endless
   * @param endless whether Hadoop gives up and throws
   */
  public record Expansion(@Nullable String text, boolean endless) {}

  /** Expands a value, given the unexpanded value of each other key, or null where it has none. */
  public static Expansion expand(String value, Function<String, @Nullable String> rawValueOf) {
    String text = value;
    for (int round = 0; round < MAX_SUBSTITUTIONS; round++) {
      if (!text.contains("${")) {
        return new Expansion(text, false);
      }
      Matcher reference = REFERENCE.matcher(text);
      String found = reference.find() ? rawValueOf.apply(reference.group(1)) : null;
      if (found == null || found.contains(reference.group()) || text.length() > MAX_LENGTH) {
        return new Expansion(null, false);
      }
      text = text.substring(0, reference.start()) + found + text.substring(reference.end());
    }
    return new Expansion(null, true);
  }
}
