package dev.splitlint.job;

/** How much of a job's configuration a file shows. */
public enum Extent {
  /** All of it: what is not set has the cluster's value, or Hadoop's default. */
  WHOLE,
  /** Part of one job: what is not set may be set elsewhere. */
  FRAGMENT,
  /** Values for many jobs and for the daemons, as in a site file. */
  DEFAULTS
}
