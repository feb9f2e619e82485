package dev.splitlint.splits;

import java.util.List;

/**
 * Counts as {@code CombineFileInputFormat} does when all blocks are on one host: pieces are
 * gathered in listing order, and a split closes once it reaches the max.
 */
final class CombineCounter {
  private final long max;
  private long closed;
  private long gathered;
  private boolean hasEmptyFile;

  private CombineCounter(long max) {
    this.max = max;
  }

  static MapCount count(SplitProblem problem, long max) {
    if (problem.version().major() == 1) {
      return MapCount.unknown("Hadoop 1 has no CombineTextInputFormat");
    }
    long perNode = problem.minPerNode();
    long perRack = problem.minPerRack();
    if (exceeds(perNode, max) || exceeds(perRack, max) || (perRack != 0 && perNode > perRack)) {
      return MapCount.crash("the per-node, per-rack and max split sizes are out of order");
    }
    if (max < 0) {
      boolean cutsAny =
          problem.input().stream()
              .anyMatch(
                  group -> group.files().sum((size, codec) -> problem.canCut(codec) ? 1 : 0) > 0);
      return cutsAny
          ? MapCount.crash("a negative max split size exhausts the client's heap")
          : MapCount.of(problem.files());
    }
    ListedFiles listing = problem.longListing();
    return listing == null
        ? gather(problem, max)
        : listing.remembered(List.of(problem, max), () -> gather(problem, max));
  }

  private static MapCount gather(SplitProblem problem, long max) {
    CombineCounter counter = new CombineCounter(max == 0 ? Long.MAX_VALUE : max);
    for (InputGroup group : problem.input()) {
      group
          .files()
          .forEachRun(
              (files, size, codec) ->
                  counter.addFiles(files, size, problem.canCut(codec), group.blockSize()));
    }
    return MapCount.of(counter.finish(problem.minPerNode()));
  }

  private static boolean exceeds(long minimum, long max) {
    return minimum != 0 && max != 0 && minimum > max;
  }

  private void addFiles(long files, long size, boolean splittable, long blockSize) {
    if (size == 0) {
      hasEmptyFile = true;
    } else if (files == 1 && (!splittable || size < max - gathered)) {
      addPiece(size);
    } else if (splittable) {
      repeat(files, size, () -> addBlocks(size, blockSize));
    } else {
      repeat(files, size, () -> addPiece(size));
    }
  }

  private void addBlocks(long fileSize, long blockSize) {
    repeat(fileSize / blockSize, blockSize, () -> addBlock(blockSize));
    if (fileSize % blockSize > 0) {
      addBlock(fileSize % blockSize);
    }
  }

  /** A block is cut into pieces of the max size, but a rest of under two of them is halved. */
  private void addBlock(long size) {
    long full = size % max == 0 ? size / max : Math.max(0, size / max - 1);
    if (full > 0) {
      closed += full;
      gathered = 0;
    }
    long rest = size - full * max;
    if (rest > max) {
      addPiece(rest / 2);
      addPiece(rest - rest / 2);
    } else if (rest > 0) {
      addPiece(rest);
    }
  }

  private void addPiece(long size) {
    gathered += size;
    if (gathered >= max) {
      closed++;
      gathered = 0;
    }
  }

  /**
   * Has the effect of running a step many times. Steps that cannot close a split are taken at once,
   * and so are whole cycles, found by Brent's method.
   */
  private void repeat(long times, long bytesEach, Runnable step) {
    long left = times;
    long markGathered = -1;
    long markLeft = 0;
    long markClosed = 0;
    for (long round = 1; left > 0; round++) {
      long quiet = Math.min(left, (max - 1 - gathered) / bytesEach);
      gathered += quiet * bytesEach;
      left -= quiet;
      if (left == 0) {
        return;
      }
      step.run();
      left--;
      if (gathered == markGathered) {
        long cycles = left / (markLeft - left);
        closed += cycles * (closed - markClosed);
        left -= cycles * (markLeft - left);
        markGathered = -1;
      } else if (Long.bitCount(round) == 1) {
        markGathered = gathered;
        markLeft = left;
        markClosed = closed;
      }
    }
  }

  /** What is left over shares a last split with the empty files, which are on no host. */
  private long finish(long minPerNode) {
    boolean leftoverStandsAlone =
        closed == 0 && gathered > 0 && minPerNode != 0 && gathered >= minPerNode;
    if (leftoverStandsAlone) {
      return hasEmptyFile ? 2 : 1;
    }
    return closed + (gathered > 0 || hasEmptyFile ? 1 : 0);
  }
}
