package dev.splitlint.explain;

import dev.splitlint.job.Choice;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.job.SizedInput;
import dev.splitlint.source.Words;
import dev.splitlint.splits.InputFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a job's count takes for granted. */
final class Assumptions {
  private Assumptions() {}

  static List<String> of(ResolvedJob job) {
    Set<String> assumptions = new LinkedHashSet<>();
    if (!job.api().known() && job.framework() != Framework.OTHER) {
      assumptions.add("The API is " + job.api().value() + ": neither api nor a class key says.");
    }
    List<SizedInput.Group> groups = job.input().groups();
    if (groups == null) {
      return List.copyOf(assumptions);
    }
    for (SizedInput.Group group : groups) {
      Choice<Long> blockSize = group.blockSize().choice();
      if (!blockSize.known()) {
        assumptions.add(
            "The input's block size is "
                + Words.size(blockSize.value())
                + ", "
                + blockSize.source()
                + ".");
      }
      if (group.inventory().estimate() != null) {
        assumptions.add(group.inventory().estimate());
      }
      if (group.inventory().unlistedFolder() != null
          && !SizedInput.ignoresSubfolders(job.configuration())) {
        assumptions.add(
            "The subfolder "
                + group.inventory().unlistedFolder()
                + " is not part of the input. Hadoop fails on one that is, unless it is told to recurse or to skip it.");
      }
    }
    if (job.format().value() == InputFormat.COMBINE_TEXT) {
      assumptions.add("All blocks are on one host, and files come in the order given.");
    }
    if (job.spec().extent() != Extent.WHOLE) {
      assumptions.add(
          "No input format or split setting is set outside this file and the cluster profile.");
    }
    return List.copyOf(assumptions);
  }
}
