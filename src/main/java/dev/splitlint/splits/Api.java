package dev.splitlint.splits;

/** Hadoop's two MapReduce APIs, which cut input differently. */
public enum Api {
  /** The old one, {@code org.apache.hadoop.mapred}, which streaming uses. */
  MAPRED,
  /** The new one, {@code org.apache.hadoop.mapreduce}. */
  MAPREDUCE;

  public Api other() {
    return this == MAPRED ? MAPREDUCE : MAPRED;
  }

  @Override
  public String toString() {
    return this == MAPRED ? "mapred" : "mapreduce";
  }
}
