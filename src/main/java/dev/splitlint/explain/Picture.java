package dev.splitlint.explain;

import dev.splitlint.hadoop.Codec;
import dev.splitlint.job.Prediction;
import dev.splitlint.source.Words;
import dev.splitlint.splits.EqualFiles;
import dev.splitlint.splits.InputGroup;
import dev.splitlint.splits.SplitProblem;
import dev.splitlint.splits.SplitSize;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A small drawing of how the files are cut: brackets are a file, and bars divide its splits. */
final class Picture {
  private static final int WIDTH = 40;
  private static final int MOST_PIECES = 8;
  private static final int MOST_ROWS = 6;

  private Picture() {}

  static List<String> of(Prediction prediction) {
    Prediction.Basis basis = prediction.basis();
    Long maps = prediction.count().maps();
    if (basis == null || maps == null || maps == 0) {
      return List.of();
    }
    SplitProblem problem = basis.problem();
    if (!problem.format().cutsEachFile()) {
      long filesPerMap = Math.max(1, problem.files() / maps);
      String files =
          "[##]".repeat((int) Math.min(filesPerMap, MOST_PIECES))
              + (filesPerMap > MOST_PIECES ? "..." : "");
      return List.of(
          "|"
              + files
              + "|  a map takes about "
              + Words.size(problem.totalSize() / maps)
              + ", across files");
    }
    List<String> rows = new ArrayList<>();
    for (InputGroup group : problem.input()) {
      for (Codec codec : Codec.values()) {
        long size = group.files().largest(codec);
        if (size > 0 && rows.size() < MOST_ROWS) {
          long pieces =
              problem.canCut(codec)
                  ? SplitSize.of(problem, basis.tuning(), group.blockSize()).piecesOf(size)
                  : 1;
          String which = group.files() instanceof EqualFiles ? "a " : "the largest ";
          rows.add(
              bar(pieces)
                  + "  "
                  + which
                  + (codec == Codec.NONE ? "" : codec + " ")
                  + "file, "
                  + Words.size(size)
                  + " → "
                  + Words.count(pieces, "map"));
        }
      }
    }
    return rows;
  }

  private static String bar(long pieces) {
    int drawn = (int) Math.min(pieces, MOST_PIECES);
    List<String> parts = new ArrayList<>(Collections.nCopies(drawn, "#".repeat(WIDTH / drawn - 1)));
    if (pieces > drawn) {
      parts.set(drawn - 2, " .. ");
    }
    return "[" + String.join("|", parts) + "]";
  }
}
