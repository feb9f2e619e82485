package dev.splitlint.splits;

import static java.util.Objects.requireNonNullElse;

/** The size that files are cut to, and what set it. */
public record SplitSize(long bytes, Winner winner) {
  private static final double SLOP = 1.1;
  private static final long DEFAULT_GOAL = 2;

  /** The term of {@code max(floor, min, min(ceiling, block))} that decides. */
  public enum Winner {
    BLOCK("the block size"),
    GOAL("the goal"),
    MAX("the max split size"),
    MIN("the min split size"),
    FLOOR("the format's smallest split");

    private final String label;

    Winner(String label) {
      this.label = label;
    }

    @Override
    public String toString() {
      return label;
    }
  }

  /** As {@code FileInputFormat.computeSplitSize} of the problem's API gives it. */
  public static SplitSize of(SplitProblem problem, Tuning tuning, long blockSize) {
    SplitSize size = new SplitSize(blockSize, Winner.BLOCK);
    long ceiling = ceiling(problem, tuning);
    if (ceiling < size.bytes) {
      size = new SplitSize(ceiling, problem.api() == Api.MAPRED ? Winner.GOAL : Winner.MAX);
    }
    if (floor(problem) > size.bytes) {
      size = new SplitSize(floor(problem), Winner.FLOOR);
    }
    Long min = tuning.min();
    return min != null && min > size.bytes ? new SplitSize(min, Winner.MIN) : size;
  }

  /** The total over the goal on the old API, and the max split size on the new. */
  public static long ceiling(SplitProblem problem, Tuning tuning) {
    return problem.api() == Api.MAPRED
        ? problem.totalSize() / Math.max(1, goal(problem, tuning))
        : requireNonNullElse(tuning.max(), Long.MAX_VALUE);
  }

  public static long goal(SplitProblem problem, Tuning tuning) {
    return problem.localRunner() ? 1 : requireNonNullElse(tuning.goal(), DEFAULT_GOAL);
  }

  public static long floor(SplitProblem problem) {
    return problem.format() == InputFormat.SEQUENCE ? problem.version().sequenceFileFloor() : 1;
  }

  /** How many splits one file gives. The last may be up to a tenth larger than the rest. */
  public long piecesOf(long fileSize) {
    // Hadoop takes off one split at a time; only its last steps are in doubt.
    long full = Math.max(0, fileSize / bytes - 2);
    while ((double) (fileSize - full * bytes) / (double) bytes > SLOP) {
      full++;
    }
    return full + 1;
  }
}
