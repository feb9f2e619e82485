package dev.splitlint.splits;

import org.jspecify.annotations.Nullable;

/** Hadoop's two MapReduce APIs, which cut input differently. */
public enum Api {
  /** The old one, {@code org.apache.hadoop.mapred}, which streaming uses. */
  MAPRED,
  /** The new one, {@code org.apache.hadoop.mapreduce}. */
  MAPREDUCE;

  /** The API that one of Hadoop's own classes belongs to, or null for any other name. */
  public static @Nullable Api ofClass(String name) {
    if (name.startsWith("org.apache.hadoop.mapred.")) {
      return MAPRED;
    }
    return name.startsWith("org.apache.hadoop.mapreduce.") ? MAPREDUCE : null;
  }

  /** The API that a class key, or a mistyped one, belongs to by its first word. */
  public static Api ofKey(String name) {
    return name.startsWith("mapred.") ? MAPRED : MAPREDUCE;
  }

  public Api other() {
    return this == MAPRED ? MAPREDUCE : MAPRED;
  }

  @Override
  public String toString() {
    return this == MAPRED ? "mapred" : "mapreduce";
  }
}
