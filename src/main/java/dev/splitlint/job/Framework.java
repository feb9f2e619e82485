package dev.splitlint.job;

/** What runs a job, and so which of Hadoop's settings it heeds. */
public enum Framework {
  MAPREDUCE,
  /** Hive picks its own input format, which reads the max split size on the old API. */
  HIVE,
  /** Spark and the like: names and values are Hadoop's, but there are no map tasks. */
  OTHER
}
