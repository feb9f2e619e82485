package dev.splitlint.report;

import dev.splitlint.finding.Severity;

/** Colours text for a terminal, or leaves it as it is when not enabled. */
public record Palette(boolean enabled) {
  public String bold(String text) {
    return paint("1", text);
  }

  public String dim(String text) {
    return paint("2", text);
  }

  public String red(String text) {
    return paint("1;31", text);
  }

  public String green(String text) {
    return paint("32", text);
  }

  public String cyan(String text) {
    return paint("36", text);
  }

  /** Paints text in the colour of a severity. */
  public String of(Severity severity, String text) {
    return switch (severity) {
      case ERROR -> red(text);
      case WARNING -> paint("1;33", text);
      case INFO -> cyan(text);
    };
  }

  private String paint(String code, String text) {
    return enabled ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
