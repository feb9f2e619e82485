package dev.splitlint.hadoop;

import org.jspecify.annotations.Nullable;

/** Parses text as Hadoop's {@code Configuration} does. Null means that Hadoop's parser fails. */
public final class Values {
  private static final String BYTE_SUFFIXES = "KMGTPE";

  private Values() {}

  /** Parses a whole number. Hadoop 1 does not trim, and has no size suffixes. */
  public static @Nullable Long wholeNumber(String text, ValueType type, HadoopVersion version) {
    String digits = version.major() == 1 ? text : text.trim();
    try {
      if (type == ValueType.BYTES && version.major() > 1) {
        return bytes(digits);
      }
      long number = decimalOrHex(digits);
      return type == ValueType.INT ? Math.toIntExact(number) : number;
    } catch (NumberFormatException | ArithmeticException e) {
      return null;
    }
  }

  public static @Nullable Double fraction(String text) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      return null;
    }
  }

  /** Parses a boolean. Null means that Hadoop falls back to the default without a word. */
  public static @Nullable Boolean flag(String text, HadoopVersion version) {
    if (spells(text, "true", version)) {
      return true;
    }
    return spells(text, "false", version) ? false : null;
  }

  private static boolean spells(String text, String word, HadoopVersion version) {
    return version.major() == 1 ? text.equals(word) : text.trim().equalsIgnoreCase(word);
  }

  private static long decimalOrHex(String text) {
    boolean negative = text.startsWith("-");
    int start = negative ? 1 : 0;
    if (text.regionMatches(true, start, "0x", 0, 2)) {
      return Long.parseLong((negative ? "-" : "") + text.substring(start + 2), 16);
    }
    return Long.parseLong(text);
  }

  private static long bytes(String text) {
    int last = text.length() - 1;
    int suffix = last < 0 ? -1 : BYTE_SUFFIXES.indexOf(Character.toUpperCase(text.charAt(last)));
    if (suffix < 0) {
      return Long.parseLong(text);
    }
    return Math.multiplyExact(Long.parseLong(text.substring(0, last)), 1L << (10 * (suffix + 1)));
  }
}
