package dev.splitlint.model;

import dev.splitlint.job.ResolvedJob;
import dev.splitlint.job.SizedInput;
import dev.splitlint.job.Traits;
import dev.splitlint.source.Span;
import dev.splitlint.splits.SplitProblem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The job's input files, when their sizes are known. */
public final class Input implements Located {
  private final Span span;
  private final SplitProblem problem;
  private final long blockSize;
  private final boolean blockSizeKnown;

  private Input(Span span, SplitProblem problem, List<SizedInput.Group> groups) {
    this.span = span;
    this.problem = problem;
    long smallest = groups.isEmpty() ? problem.version().defaultBlockSize() : Long.MAX_VALUE;
    boolean known = !groups.isEmpty();
    for (SizedInput.Group group : groups) {
      smallest = Math.min(smallest, group.blockSize().bytes());
      known &= group.blockSize().choice().known();
    }
    blockSize = smallest;
    blockSizeKnown = known;
  }

  static @Nullable Input of(ResolvedJob job) {
    Traits.Inputs written = job.spec().traits().input();
    List<SizedInput.Group> groups = job.input().groups();
    if (written == null || groups == null) {
      return null;
    }
    SplitProblem problem =
        new SplitProblem(
            job.api().value(),
            job.format().value(),
            job.version().value(),
            job.input().flattened(),
            0,
            0,
            false);
    return new Input(job.spec().inFile(written.span()), problem, groups);
  }

  public long files() {
    return problem.files();
  }

  public long totalSize() {
    return problem.totalSize();
  }

  public long blockSize() {
    return blockSize;
  }

  public boolean blockSizeKnown() {
    return blockSizeKnown;
  }

  public long blocks() {
    return problem.blocks();
  }

  public long largestSplittable() {
    return problem.largestFile(true);
  }

  public long largestUnsplittable() {
    return problem.largestFile(false);
  }

  /** Whether there is input, and not one file of it can be cut. */
  public boolean unsplittable() {
    return largestSplittable() == 0 && totalSize() > 0;
  }

  @Override
  public Span span() {
    return span;
  }

  @Override
  public String subject() {
    return "input";
  }
}
