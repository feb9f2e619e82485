package dev.splitlint.splits;

import static java.util.Objects.requireNonNullElse;

/** Counts maps as Hadoop's {@code getSplits} does, without visiting each split or file. */
public final class SplitCounter {
  private SplitCounter() {}

  public static MapCount count(SplitProblem problem, Tuning tuning) {
    return switch (problem.format()) {
      case TEXT, SEQUENCE -> cutEachFile(problem, tuning);
      case COMBINE_TEXT -> CombineCounter.count(problem, requireNonNullElse(tuning.max(), 0L));
      case NLINE -> MapCount.unknown("NLineInputFormat cuts by lines, which sizes cannot tell");
      case UNKNOWN -> MapCount.unknown("splitlint does not know how this input format cuts");
    };
  }

  /** The maps that one group gives under a format that cuts each file on its own. */
  public static long mapsOf(InputGroup group, SplitProblem problem, Tuning tuning) {
    SplitSize split = SplitSize.of(problem, tuning, group.blockSize());
    return group.files().sum((size, codec) -> problem.canCut(codec) ? split.piecesOf(size) : 1);
  }

  private static MapCount cutEachFile(SplitProblem problem, Tuning tuning) {
    if (problem.api() == Api.MAPRED && SplitSize.goal(problem, tuning) < 0) {
      return MapCount.crash("the goal is negative");
    }
    long maps = 0;
    for (InputGroup group : problem.input()) {
      maps = Math.addExact(maps, mapsOf(group, problem, tuning));
    }
    return MapCount.of(maps);
  }
}
