package dev.splitlint.job;

import dev.splitlint.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * Something about a job that is either known or assumed.
 *
 * @param origin where it comes from, in words
 * @param written where it is written, if that is not plain from the words
 */
public record Choice<T>(T value, boolean known, String origin, @Nullable Span written) {
  public String source() {
    return written == null ? origin : origin + " at " + written.place();
  }

  static <T> Choice<T> known(T value, String source) {
    return new Choice<>(value, true, source, null);
  }

  static <T> Choice<T> assumed(T value, String source) {
    return new Choice<>(value, false, source, null);
  }
}
