package dev.splitlint.parse;

/** How much one file may hold. Each is far above any real configuration. */
public final class Limits {
  public static final int FILE_BYTES = 16 << 20;

  /** The YAML scanner's time grows with the square of a word's length. */
  static final int YAML_LINE_CHARS = 128 << 10;

  static final int NESTING = 100;

  /** Keys, values and collections. */
  static final int NODES = 500_000;

  /** The same, with each alias counted as all that it stands for. */
  static final int EXPANDED_NODES = 1_000_000;

  private Limits() {}
}
