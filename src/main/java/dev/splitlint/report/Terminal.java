package dev.splitlint.report;

import java.util.HexFormat;

/** Makes users' text inert on a terminal and in a CI log. */
public final class Terminal {
  private Terminal() {}

  /**
   * Gives the text as one line that only prints. Control and bidirectional characters are spelled
   * out as escapes, and a backslash breaks what GitHub's runner would take for a command: {@code
   * ::} at the start, and {@code ##[} anywhere.
   */
  public static String plain(String text) {
    String line = hasHidden(text) ? spellOutHidden(text) : text;
    int start = 0;
    while (start < line.length() && Character.isSpaceChar(line.charAt(start))) {
      start++;
    }
    if (line.startsWith("::", start)) {
      line = line.substring(0, start) + '\\' + line.substring(start);
    }
    return line.replace("##[", "##\\[");
  }

  /** Whether the text has a character that acts on a display instead of showing on it. */
  public static boolean hasHidden(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (isHidden(text.charAt(at))) {
        return true;
      }
    }
    return false;
  }

  static boolean isHidden(char c) {
    if (c < 0xA0) {
      return c < ' ' || c > '~';
    }
    return c == 0x061C // Arabic letter mark
        || c == 0x200E // left-to-right mark
        || c == 0x200F // right-to-left mark
        || (c >= 0x2028 && c <= 0x202E) // line separators, embeddings and overrides
        || (c >= 0x2066 && c <= 0x2069) // isolates
        || c == 0xFEFF // byte order mark
        || c >= 0xFFFE; // not characters, and not allowed in XML
  }

  /** The escape that JSON and YAML both read as this character. */
  static String escape(char c) {
    return switch (c) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> "\\u" + HexFormat.of().toHexDigits(c);
    };
  }

  private static String spellOutHidden(String text) {
    StringBuilder spelled = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (isHidden(c)) {
        spelled.append(escape(c));
      } else {
        spelled.append(c);
      }
    }
    return spelled.toString();
  }
}
