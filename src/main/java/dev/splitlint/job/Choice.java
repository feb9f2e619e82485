package dev.splitlint.job;

/**
 * Something about a job that is either known or assumed.
 *
 * @param source where it comes from, in words
 */
public record Choice<T>(T value, boolean known, String source) {
  static <T> Choice<T> known(T value, String source) {
    return new Choice<>(value, true, source);
  }

  static <T> Choice<T> assumed(T value, String source) {
    return new Choice<>(value, false, source);
  }
}
