package dev.splitlint.finding;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How much a finding matters, least first. */
public enum Severity {
  /** It works, but could be better. */
  INFO,
  /** A setting does nothing, or does harm. */
  WARNING,
  /** Hadoop throws or kills the job. */
  ERROR;

  private final String label = name().toLowerCase(Locale.ROOT);

  public static @Nullable Severity named(String name) {
    for (Severity severity : values()) {
      if (severity.label.equalsIgnoreCase(name)) {
        return severity;
      }
    }
    return null;
  }

  public boolean isAtLeast(Severity other) {
    return compareTo(other) >= 0;
  }

  @Override
  public String toString() {
    return label;
  }
}
