package dev.splitlint.splits;

import dev.splitlint.hadoop.Codec;
import dev.splitlint.hadoop.HadoopVersion;
import java.util.List;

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
    boolean localRunner) {

  public long totalSize() {
    long total = 0;
    for (InputGroup group : input) {
      total += group.files().bytes();
    }
    return total;
  }

  public long files() {
    long files = 0;
    for (InputGroup group : input) {
      files += group.files().count();
    }
    return files;
  }

  /** The input's size in whole blocks. */
  public long blocks() {
    if (input.stream().allMatch(group -> group.blockSize() == input.get(0).blockSize())) {
      return input.isEmpty() ? 0 : totalSize() / input.get(0).blockSize();
    }
    return input.stream().mapToLong(group -> group.files().bytes() / group.blockSize()).sum();
  }

  /** Sequence files are cut whatever their names say. */
  public boolean canCut(Codec codec) {
    return format == InputFormat.SEQUENCE || codec.splitsOn(version);
  }

  /** The size of the largest file that can be cut, or of the largest that cannot. */
  public long largestFile(boolean cuttable) {
    long largest = 0;
    for (Codec codec : Codec.values()) {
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
