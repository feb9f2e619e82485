package dev.splitlint.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.splitlint.job.Extent;
import dev.splitlint.job.Prediction;
import dev.splitlint.source.Words;
import dev.splitlint.splits.SplitSize;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop's count of maps. It is a fact only when it is known, and under the {@code hadoop} model.
 */
public final class Count implements Premise {
  private final Job job;
  private final Input input;
  private final long maps;

  Count(Job job, Input input, long maps) {
    this.job = job;
    this.input = input;
    this.maps = maps;
  }

  public Job job() {
    return job;
  }

  public Input input() {
    return input;
  }

  public long maps() {
    return maps;
  }

  /** The lowest count on any API that the job may use. */
  public long atLeast() {
    return Math.min(maps, onOtherApi());
  }

  /** What decides the count, in words. */
  public String explanation() {
    Prediction.Basis basis = requireNonNull(job.resolved().prediction().basis());
    if (!job.format().cutsEachFile()) {
      return "a combine format goes by its max split size alone";
    }
    if (maps == input.files()) {
      return maps == 0 ? "there is no input" : "each file is one split";
    }
    SplitSize split = SplitSize.of(basis.problem(), basis.tuning(), input.blockSize());
    return split.winner() + " makes the splits " + Words.size(split.bytes());
  }

  public boolean exact() {
    return job.resolved().isCountExact();
  }

  public long bytesPerMap() {
    return input.totalSize() / Math.max(1, maps);
  }

  private long onOtherApi() {
    return job.apiKnown()
        ? maps
        : requireNonNullElse(job.resolved().mapsOn(job.api().other()), maps);
  }

  @Override
  public @Nullable String assumption() {
    boolean blockSizeOpen = job.extent() != Extent.WHOLE && !input.blockSizeKnown();
    String blocks = blockSizeOpen ? Words.size(input.blockSize()) + " blocks" : null;
    if (onOtherApi() == maps) {
      return blocks;
    }
    return "the " + job.api() + " API" + (blocks == null ? "" : " and " + blocks);
  }
}
