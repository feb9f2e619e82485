package dev.splitlint.hadoop;

import java.util.Locale;

/** A compression codec, which Hadoop picks by the end of a file's name. */
public enum Codec {
  NONE(""),
  GZIP(".gz"),
  BZIP2(".bz2"),
  SNAPPY(".snappy"),
  LZ4(".lz4"),
  ZSTD(".zst"),
  DEFLATE(".deflate");

  private static final Codec[] ALL = values();

  private final String suffix;

  Codec(String suffix) {
    this.suffix = suffix;
  }

  public static Codec ofFileName(String name) {
    for (Codec codec : ALL) {
      int length = codec.suffix.length();
      if (codec != NONE
          && name.regionMatches(true, name.length() - length, codec.suffix, 0, length)) {
        return codec;
      }
    }
    return NONE;
  }

  public String suffix() {
    return suffix;
  }

  /** Whether text in this codec is cut. A version that lacks the codec cuts it as plain text. */
  public boolean splitsOn(HadoopVersion version) {
    return switch (this) {
      case NONE, BZIP2 -> true;
      case LZ4 -> version.major() == 1;
      case ZSTD -> !version.isAtLeast(2, 9);
      case GZIP, SNAPPY, DEFLATE -> false;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
