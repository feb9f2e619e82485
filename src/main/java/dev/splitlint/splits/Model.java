package dev.splitlint.splits;

import java.util.Locale;

/** The ways of counting that a user can choose between. */
public enum Model {
  HADOOP,
  FORMULA;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
