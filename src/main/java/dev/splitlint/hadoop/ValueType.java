package dev.splitlint.hadoop;

/** The method of Hadoop's {@code Configuration} that reads a key. */
public enum ValueType {
  /** {@code getInt}. */
  INT,
  /** {@code getLong}. */
  LONG,
  /** {@code getLongBytes}, which takes a suffix such as {@code 128m}. */
  BYTES,
  /** {@code getFloat} or {@code getDouble}. */
  FLOAT,
  /** {@code getBoolean}. */
  BOOLEAN,
  /** Any other, or more than one, so no value is called bad. */
  TEXT;

  /** What the parser takes, in words. */
  public String expected() {
    return switch (this) {
      case INT -> "a plain whole number up to 2,147,483,647";
      case LONG -> "a plain whole number, with no unit";
      case BYTES -> "a whole number, bare or with one of k, m, g, t, p or e";
      case FLOAT -> "a number with a decimal point, such as 0.8";
      case BOOLEAN -> "true or false";
      case TEXT -> "any text";
    };
  }
}
