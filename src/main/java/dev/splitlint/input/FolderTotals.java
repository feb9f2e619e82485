package dev.splitlint.input;

import dev.splitlint.hadoop.Codec;
import dev.splitlint.splits.EqualFiles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Pools the lines of {@code hdfs dfs -count} by their mean file size, since a plan counts each pool
 * hundreds of times. The totals stay exact, and so do the means until there are too many.
 */
final class FolderTotals {
  private static final int MAX_POOLS = 2_000;

  private Map<Long, EqualFiles> pools = new LinkedHashMap<>();
  private int significantBits = Long.SIZE;

  /** Throws {@link ArithmeticException} if a pool reaches 8 EiB. */
  void add(long files, long bytes) {
    pool(new EqualFiles(files, bytes, Codec.NONE));
    while (pools.size() > MAX_POOLS) {
      List<EqualFiles> finer = sets();
      pools = new LinkedHashMap<>();
      significantBits--;
      finer.forEach(this::pool);
    }
  }

  List<EqualFiles> sets() {
    return List.copyOf(pools.values());
  }

  private void pool(EqualFiles files) {
    long mean = files.bytes() / Math.max(1, files.count());
    int dropped = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(mean) - significantBits);
    // An odd multiplier spreads keys that end in zeros over the table.
    pools.merge((mean >> dropped << dropped) * 0x9E3779B97F4A7C15L, files, FolderTotals::joined);
  }

  private static EqualFiles joined(EqualFiles some, EqualFiles others) {
    return new EqualFiles(
        Math.addExact(some.count(), others.count()),
        Math.addExact(some.bytes(), others.bytes()),
        Codec.NONE);
  }
}
