package dev.splitlint.splits;

import dev.splitlint.hadoop.Codec;

/** Input files, reduced to what decides their splits: sizes, codecs and order. */
public sealed interface FileSet permits EqualFiles, ListedFiles {
  /** Takes some neighbouring files that are alike. */
  @FunctionalInterface
  interface Run {
    void accept(long files, long size, Codec codec);
  }

  /** A number for one file. Within a codec, it must never fall as the size grows. */
  @FunctionalInterface
  interface Measure {
    long of(long size, Codec codec);
  }

  long count();

  long bytes();

  /** Visits the files in listing order. */
  void forEachRun(Run run);

  /** Adds a measure up over all the files, in far fewer steps than there are files. */
  long sum(Measure measure);

  /** The size of the largest file in a codec, or 0. */
  long largest(Codec codec);
}
