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
  DEFLATE(".deflate"),
  /** A suffix such as {@code .GZ}, of a codec that cannot split. Only file names can have it. */
  MISCASED("");

  private static final Codec[] ALL = values();

  private final String suffix;

  Codec(String suffix) {
    this.suffix = suffix;
  }

  public static Codec ofFileName(String name) {
    for (Codec codec : ALL) {
      int length = codec.suffix.length();
      if (length > 0 && name.regionMatches(true, name.length() - length, codec.suffix, 0, length)) {
        return codec == BZIP2 || name.endsWith(codec.suffix) ? codec : MISCASED;
      }
    }
    return NONE;
  }

  /** Whether text in this codec is cut. A version that lacks the codec cuts it as plain text. */
  public boolean splitsOn(HadoopVersion version) {
    return switch (this) {
      case NONE, BZIP2 -> true;
      case LZ4 -> version.major() == 1;
      case ZSTD -> !version.isAtLeast(2, 9);
      case MISCASED -> !version.isAtLeast(3, 4);
      case GZIP, SNAPPY, DEFLATE -> false;
    };
  }

  @Override
  public String toString() {
    return this == MISCASED ? "compressed" : name().toLowerCase(Locale.ROOT);
  }
}
