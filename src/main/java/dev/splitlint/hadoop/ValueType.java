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
  TEXT
}
