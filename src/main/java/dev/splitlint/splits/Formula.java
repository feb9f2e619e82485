package dev.splitlint.splits;

import org.jspecify.annotations.Nullable;

/**
 * The widely circulated rule of thumb, to the letter and in integer division.
 *
 * @param goalNum null when the goal is not set
 */
public record Formula(
    long blockSize,
    long inputFileNum,
    long defaultNum,
    @Nullable Long goalNum,
    long splitSize,
    long splitNum,
    long computeMapNum,
    long finalMapNum) {
  public static final long DEFAULT_BLOCK_SIZE = 64L << 20;

  public static Formula of(
      long totalSize, long files, long blockSize, @Nullable Long goal, @Nullable Long min) {
    long defaultNum = totalSize / blockSize;
    long splitSize = min == null ? blockSize : Math.max(min, blockSize);
    long splitNum = totalSize / splitSize;
    long computeMapNum = Math.min(splitNum, goal == null ? defaultNum : Math.max(defaultNum, goal));
    return new Formula(
        blockSize,
        files,
        defaultNum,
        goal,
        splitSize,
        splitNum,
        computeMapNum,
        Math.min(computeMapNum, files));
  }
}
