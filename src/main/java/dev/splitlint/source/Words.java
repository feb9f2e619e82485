package dev.splitlint.source;

import java.math.BigDecimal;
import java.util.List;

/** Numbers and sizes as messages spell them, the same in every locale. */
public final class Words {
  private static final List<String> UNITS = List.of("KiB", "MiB", "GiB", "TiB", "PiB", "EiB");

  private Words() {}

  /** Groups digits: {@code 8,000}. */
  public static String number(long number) {
    StringBuilder digits = new StringBuilder().append(number);
    for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** Counts a regular noun: {@code 1 map}, {@code 8,000 maps}. */
  public static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** Gives bytes in the largest unit that fits, to two decimals: {@code 1.5 GiB}. */
  public static String size(long bytes) {
    if (bytes < 1024) {
      return count(bytes, "byte");
    }
    int power = (63 - Long.numberOfLeadingZeros(bytes)) / 10;
    long hundredths = Math.round(100.0 * (double) bytes / (double) (1L << (10 * power)));
    String amount = BigDecimal.valueOf(hundredths, 2).stripTrailingZeros().toPlainString();
    return amount + " " + UNITS.get(power - 1);
  }

  public static String capitalised(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
