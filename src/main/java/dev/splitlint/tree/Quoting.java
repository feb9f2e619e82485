package dev.splitlint.tree;

import com.fasterxml.jackson.core.io.JsonStringEncoder;

/** Writes text as a scalar, in the style asked for wherever that style can hold it. */
final class Quoting {
  private Quoting() {}

  static String as(Scalar.Style style, String text) {
    if (style == Scalar.Style.XML) {
      return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
    if (style == Scalar.Style.SINGLE_QUOTED && text.chars().noneMatch(Character::isISOControl)) {
      return "'" + text.replace("'", "''") + "'";
    }
    if (style != Scalar.Style.DOUBLE_QUOTED && needsNoQuotes(text)) {
      return text;
    }
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  private static boolean needsNoQuotes(String text) {
    if (text.isEmpty() || text.equals("-") || text.startsWith("- ") || !text.equals(text.strip())) {
      return false;
    }
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      boolean innerColon =
          c == ':' && at > 0 && at + 1 < text.length() && text.charAt(at + 1) != ' ';
      if (!Character.isLetterOrDigit(c) && "._-+/= ".indexOf(c) < 0 && !innerColon) {
        return false;
      }
    }
    return true;
  }

  static boolean isNumberOrFlag(String text) {
    return text.matches("-?(0|[1-9]\\d*)(\\.\\d+)?|true|false");
  }

  /** JSON leaves only numbers and booleans bare. */
  static String asJson(Scalar.Style style, String text) {
    boolean bare = style == Scalar.Style.PLAIN && isNumberOrFlag(text);
    return bare ? text : as(Scalar.Style.DOUBLE_QUOTED, text);
  }
}
