package dev.splitlint.explain;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.job.Prediction;
import dev.splitlint.source.Words;
import dev.splitlint.splits.Api;
import dev.splitlint.splits.InputGroup;
import dev.splitlint.splits.MapCount;
import dev.splitlint.splits.SplitCounter;
import dev.splitlint.splits.SplitProblem;
import dev.splitlint.splits.SplitSize;
import dev.splitlint.splits.Tuning;
import java.util.ArrayList;
import java.util.List;

/** The arithmetic behind a count, a sentence a step. */
final class Steps {
  private Steps() {}

  static List<String> of(Prediction prediction) {
    MapCount count = prediction.count();
    Prediction.Basis basis = prediction.basis();
    if (basis == null || count.maps() == null) {
      return List.of(
          (count.crashes() ? "Hadoop throws: " : "The count is unknown: ") + count.reason() + ".");
    }
    return basis.problem().format().cutsEachFile()
        ? perFile(basis.problem(), basis.tuning())
        : combined(basis, count.maps());
  }

  private static List<String> perFile(SplitProblem problem, Tuning tuning) {
    List<String> steps = new ArrayList<>();
    steps.add(ceiling(problem, tuning));
    long lowest = Math.max(SplitSize.floor(problem), requireNonNullElse(tuning.min(), 0L));
    long ceiling = SplitSize.ceiling(problem, tuning);
    for (InputGroup group : problem.input()) {
      SplitSize split = SplitSize.of(problem, tuning, group.blockSize());
      String size =
          "split size = max(min "
              + Words.size(lowest)
              + ", min(ceiling "
              + (ceiling == Long.MAX_VALUE ? "none" : Words.size(ceiling))
              + ", block "
              + Words.size(group.blockSize())
              + ")) = "
              + Words.size(split.bytes())
              + ": "
              + split.winner()
              + " wins.";
      if (!steps.contains(size)) {
        steps.add(size);
      }
      if (group.files().count() > 0) {
        steps.add(cut(group, problem, tuning));
      }
    }
    return steps;
  }

  private static String ceiling(SplitProblem problem, Tuning tuning) {
    if (problem.api() == Api.MAPREDUCE) {
      Long max = tuning.max();
      return "ceiling = the max split size, "
          + (max == null ? "which is not set" : Words.size(max))
          + ". The new API does not read the goal.";
    }
    String note =
        problem.localRunner()
            ? " The local runner forces the goal to 1."
            : tuning.goal() == null ? " The goal is 2 by default." : "";
    return "ceiling = total / goal = "
        + Words.size(problem.totalSize())
        + " / "
        + Words.number(Math.max(1, SplitSize.goal(problem, tuning)))
        + " = "
        + Words.size(SplitSize.ceiling(problem, tuning))
        + "."
        + note;
  }

  private static String cut(InputGroup group, SplitProblem problem, Tuning tuning) {
    long whole = group.files().sum((size, codec) -> problem.canCut(codec) ? 0 : 1);
    String how =
        whole == 0
            ? ""
            : whole == group.files().count()
                ? ", since the codec cannot be split"
                : " (" + Words.number(whole) + " of the files cannot be split)";
    return "Each file is cut on its own: "
        + Words.count(group.files().count(), "file")
        + " with "
        + Words.size(group.files().bytes())
        + " → "
        + Words.count(SplitCounter.mapsOf(group, problem, tuning), "map")
        + how
        + ".";
  }

  private static List<String> combined(Prediction.Basis basis, long maps) {
    long max = requireNonNullElse(basis.tuning().max(), 0L);
    return List.of(
        max == 0
            ? "No max split size is set, so no split ever closes. The goal and the min split size are not read."
            : "Blocks are cut into pieces of at most "
                + Words.size(max)
                + ", and gathered until a split reaches that: the max split size wins.",
        Words.count(basis.problem().files(), "file")
            + " with "
            + Words.size(basis.problem().totalSize())
            + " → "
            + Words.count(maps, "map")
            + ".");
  }
}
