package dev.splitlint.model;

import dev.splitlint.source.Quantities;
import org.jspecify.annotations.Nullable;

/**
 * An {@code -Xmx} or {@code -Xms} among Java options.
 *
 * @param megabytes null if the JVM would not start with it
 */
record HeapOption(String text, int start, @Nullable Long megabytes) {
  static final String MAXIMUM = "-Xmx";
  static final String INITIAL = "-Xms";
  private static final long SMALLEST_BYTES = 2 << 20;

  /** The last one, which is the one that the JVM obeys. */
  static @Nullable HeapOption lastIn(String options, String flag) {
    int start = options.lastIndexOf(flag);
    while (start > 0 && !isSeparator(options.charAt(start - 1))) {
      start = options.lastIndexOf(flag, start - 1);
    }
    if (start < 0) {
      return null;
    }
    int end = start;
    while (end < options.length() && !isSeparator(options.charAt(end))) {
      end++;
    }
    String size = options.substring(start + flag.length(), end);
    boolean wellFormed =
        !size.isEmpty()
            && Quantities.count(size.length() > 1 ? size.substring(0, size.length() - 1) : size)
                != null
            && "0123456789kKmMgGtT".indexOf(size.charAt(size.length() - 1)) >= 0;
    Long bytes = wellFormed ? Quantities.size(size) : null;
    return new HeapOption(
        options.substring(start, end),
        start,
        (bytes == null || bytes < SMALLEST_BYTES) ? null : bytes >> 20);
  }

  String replaceIn(String options, String replacement) {
    return options.substring(0, start) + replacement + options.substring(start + text.length());
  }

  /** The options go through a shell, which takes quotes away. */
  private static boolean isSeparator(char c) {
    return Character.isWhitespace(c) || c == '"' || c == '\'';
  }
}
