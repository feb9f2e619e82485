package dev.splitlint.source;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads splitlint's own numbers and sizes. Null means that the text is not one. */
public final class Quantities {
  private static final String PREFIXES = "kmgtpe";
  private static final int LONGEST = 40;

  private Quantities() {}

  /** A whole number, 0 or more. */
  public static @Nullable Long count(String text) {
    if (text.isEmpty() || text.length() > LONGEST) {
      return null;
    }
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if ((c < '0' || c > '9') && (c != '_' || at == 0)) {
        return null;
      }
    }
    try {
      return Long.parseLong(text.replace("_", ""));
    } catch (NumberFormatException tooLarge) {
      return null;
    }
  }

  /** Bytes, as in {@code 1048576}, {@code 64M}, {@code 64 MB} or {@code 1.5 GiB}. */
  public static @Nullable Long size(String text) {
    Long plain = count(text);
    if (plain != null) {
      return plain;
    }
    int unitStart = 0;
    while (unitStart < text.length() && "0123456789._".indexOf(text.charAt(unitStart)) >= 0) {
      unitStart++;
    }
    String amount = text.substring(0, unitStart);
    int power = powerOf(text.substring(unitStart).replace('\u00A0', ' ').strip());
    if (power < 0 || amount.length() > LONGEST) {
      return null;
    }
    try {
      if (!amount.contains(".")) {
        Long whole = count(amount);
        return whole == null ? null : Math.multiplyExact(whole, 1L << (10 * power));
      }
      BigDecimal bytes = new BigDecimal(amount).multiply(BigDecimal.valueOf(1L << (10 * power)));
      return bytes
          .setScale(0, power == 0 ? RoundingMode.UNNECESSARY : RoundingMode.DOWN)
          .longValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      return null;
    }
  }

  /** The power of 1,024 that a unit stands for, or -1. */
  private static int powerOf(String unit) {
    String lower = unit.toLowerCase(Locale.ROOT);
    if (lower.isEmpty() || lower.equals("b") || lower.equals("byte") || lower.equals("bytes")) {
      return 0;
    }
    String rest = lower.substring(1);
    int prefix = PREFIXES.indexOf(lower.charAt(0));
    boolean known = rest.isEmpty() || rest.equals("b") || rest.equals("ib") || rest.equals("i");
    return prefix >= 0 && known ? prefix + 1 : -1;
  }
}
