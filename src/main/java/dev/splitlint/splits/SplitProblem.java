package dev.splitlint.splits;

import dev.splitlint.hadoop.Codec;
import dev.splitlint.hadoop.HadoopVersion;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * All that Hadoop's count depends on, the {@link Tuning} aside. The bytes and files together must
 * fit a {@code long}, and then so does every count.
 *
 * @param localRunner whether the job runs in the local runner, which forces the goal to 1
 */
public record SplitProblem(
    Api api,
    InputFormat format,
    HadoopVersion version,
    List<InputGroup> input,
    long minPerNode,
    long minPerRack,
    boolean localRunner,
    long totalSize,
    long files) {
  private static final int LONG_LISTING = 10_000;
  private static final Codec[] CODECS = Codec.values();

  public SplitProblem(
      Api api,
      InputFormat format,
      HadoopVersion version,
      List<InputGroup> input,
      long minPerNode,
      long minPerRack,
      boolean localRunner) {
    this(
        api,
        format,
        version,
        input,
        minPerNode,
        minPerRack,
        localRunner,
        sum(input, FileSet::bytes),
        sum(input, FileSet::count));
  }

  private static long sum(List<InputGroup> input, ToLongFunction<FileSet> measure) {
    long sum = 0;
    for (InputGroup group : input) {
      sum += measure.applyAsLong(group.files());
    }
    return sum;
  }

  /** A listing so long that a combined count, which visits each file, is slow; if there is one. */
  @Nullable ListedFiles longListing() {
    for (InputGroup group : input) {
      if (group.files() instanceof ListedFiles listed && listed.count() > LONG_LISTING) {
        return listed;
      }
    }
    return null;
  }

  /** The input's size in whole blocks. */
  public long blocks() {
    long separately = 0;
    boolean oneSize = true;
    for (InputGroup group : input) {
      separately += group.files().bytes() / group.blockSize();
      oneSize &= group.blockSize() == input.get(0).blockSize();
    }
    return (oneSize && !input.isEmpty()) ? totalSize / input.get(0).blockSize() : separately;
  }

  /** Sequence files are cut whatever their names say. */
  public boolean canCut(Codec codec) {
    return format == InputFormat.SEQUENCE || codec.splitsOn(version);
  }

  /** The size of the largest file that can be cut, or of the largest that cannot. */
  public long largestFile(boolean cuttable) {
    long largest = 0;
    for (Codec codec : CODECS) {
      for (int index = 0; canCut(codec) == cuttable && index < input.size(); index++) {
        largest = Math.max(largest, input.get(index).files().largest(codec));
      }
    }
    return largest;
  }

  /** The same input, read by the combine format. */
  public SplitProblem combined() {
    return new SplitProblem(
        api, InputFormat.COMBINE_TEXT, version, input, minPerNode, minPerRack, localRunner);
  }
}
