package dev.splitlint.model;

import org.jspecify.annotations.Nullable;

/** The global that a rule's consequence calls. */
public interface Report {
  /**
   * Reports a finding.
   *
   * @param message text in which each placeholder takes the next value: {@code {}} as it is, {@code
   *     {n}} as a number with commas, {@code {size}} as bytes in a fitting unit, and any other word
   *     as a count of that noun, so that {@code {map}} gives "80 maps"
   */
  Flag on(Located place, String message, @Nullable Object... values);
}
