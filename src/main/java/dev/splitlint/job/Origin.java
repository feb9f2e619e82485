package dev.splitlint.job;

/** Where a setting's value comes from, the weakest first. */
public enum Origin {
  /** Nothing sets it, so it is Hadoop's default. */
  DEFAULT,
  /** The cluster profile or one of its site files. */
  CLUSTER,
  /** An enclosing flow or cluster in the same file. */
  INHERITED,
  /** A YAML merge key in the job. */
  MERGED,
  /** The job itself. */
  JOB
}
