package dev.splitlint.model;

import dev.splitlint.hadoop.ValueType;
import dev.splitlint.source.Quantities;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a value that Hadoop cannot parse was meant to say, where there is only one reading. */
final class Intent {
  private static final long MIB = 1 << 20;

  private static final Map<String, String> CODEC_CLASSES =
      Map.of(
          "gzip",
          "GzipCodec",
          "gz",
          "GzipCodec",
          "bzip2",
          "BZip2Codec",
          "bz2",
          "BZip2Codec",
          "snappy",
          "SnappyCodec",
          "lz4",
          "Lz4Codec",
          "zstd",
          "ZStandardCodec",
          "deflate",
          "DeflateCodec",
          "default",
          "DefaultCodec");

  private Intent() {}

  static @Nullable String of(String value, String key, ValueType type) {
    String text = value.strip().toLowerCase(Locale.ROOT);
    if (type == ValueType.BOOLEAN) {
      return switch (text) {
        case "true", "yes", "y", "on", "1" -> "true";
        case "false", "no", "n", "off", "0" -> "false";
        default -> null;
      };
    }
    if (type == ValueType.TEXT) {
      String codec = CODEC_CLASSES.get(text.replaceFirst("codec$", ""));
      return codec != null && key.endsWith(".codec")
          ? "org.apache.hadoop.io.compress." + codec
          : null;
    }
    if (type == ValueType.FLOAT) {
      return fraction(text, key);
    }
    Long number = wholeNumber(text, key);
    return number == null || (type == ValueType.INT && number > Integer.MAX_VALUE)
        ? null
        : number.toString();
  }

  private static @Nullable String fraction(String text, String key) {
    if (text.matches("0,\\d{1,9}")) {
      return text.replace(',', '.');
    }
    // Some of YARN's "percent" keys run to 100, but all of MapReduce's run to 1.
    boolean isPercentage =
        text.matches("\\d{1,3}(\\.\\d{1,6})? ?%") && key.startsWith("mapreduce.");
    return isPercentage
        ? new BigDecimal(text.replace("%", "").strip()).movePointLeft(2).toPlainString()
        : null;
  }

  private static @Nullable Long wholeNumber(String text, String key) {
    // One group, as in 1,024 or 1.000, is a decimal fraction in some countries and not in others.
    if (text.matches("\\d{1,3}(,\\d{3}){2,5}|\\d[\\d_]{0,30}|\\d{1,18}\\.0{1,2}")) {
      return Quantities.count(text.replaceAll("\\.0+$|,", ""));
    }
    Long bytes = text.matches("\\d+(\\.\\d{1,2})? ?[kmgtp]i?b?") ? Quantities.size(text) : null;
    if (bytes == null) {
      return null;
    }
    if (key.endsWith(".mb") || key.endsWith("-mb")) {
      return bytes % MIB == 0 && !text.contains("k") ? bytes / MIB : null;
    }
    // "10k" maps could be 10,000 or 10,240, so only a count of bytes takes a unit.
    boolean countsBytes =
        key.contains(".split.")
            || key.endsWith("blocksize")
            || key.endsWith("block.size")
            || key.endsWith("bytes")
            || key.endsWith("buffer.size");
    return countsBytes ? bytes : null;
  }
}
