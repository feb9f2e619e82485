package dev.splitlint.splits;

import dev.splitlint.hadoop.Codec;

/** Files that share some bytes as evenly as whole bytes allow. */
public record EqualFiles(long count, long bytes, Codec codec) implements FileSet {
  @Override
  public void forEachRun(Run run) {
    if (count > 0 && bytes % count > 0) {
      run.accept(bytes % count, bytes / count + 1, codec);
    }
    if (count > 0) {
      run.accept(count - bytes % count, bytes / count, codec);
    }
  }

  @Override
  public long sum(Measure measure) {
    if (count == 0) {
      return 0;
    }
    long size = bytes / count;
    long larger = bytes % count;
    long sum = (count - larger) * measure.of(size, codec);
    return larger == 0 ? sum : sum + larger * measure.of(size + 1, codec);
  }

  @Override
  public long largest(Codec wanted) {
    return count == 0 || wanted != codec ? 0 : bytes / count + Long.signum(bytes % count);
  }
}
