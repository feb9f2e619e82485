package dev.splitlint.splits;

import static java.util.Objects.requireNonNull;

import dev.splitlint.hadoop.Codec;
import dev.splitlint.lint.Run;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Files whose sizes are each known. */
public final class ListedFiles implements FileSet {
  private static final Codec[] CODECS = Codec.values();

  private final long[] sizes;
  private final Codec[] codecs;
  private final long bytes;
  private final Map<Object, MapCount> counts = new ConcurrentHashMap<>();
  private final Map<Codec, long[]> sortedSizes = new EnumMap<>(Codec.class);

  /**
   * Takes over two arrays of one length, in listing order.
   *
   * @throws ArithmeticException if the sizes add up to 8 EiB
   */
  public ListedFiles(long[] sizes, Codec[] codecs) {
    this.sizes = sizes;
    this.codecs = codecs;
    long total = 0;
    for (long size : sizes) {
      total = Math.addExact(total, size);
    }
    this.bytes = total;
    for (Codec codec : CODECS) {
      sortedSizes.put(codec, sortedSizesIn(codec));
    }
  }

  /** The same files, all in one codec. */
  public ListedFiles as(Codec codec) {
    Codec[] same = new Codec[sizes.length];
    Arrays.fill(same, codec);
    return new ListedFiles(sizes, same);
  }

  /** Jobs that share a listing, and each edit of one, ask for the same slow counts again. */
  MapCount remembered(Object question, Supplier<MapCount> count) {
    return counts.computeIfAbsent(question, unused -> count.get());
  }

  @Override
  public long count() {
    return sizes.length;
  }

  @Override
  public long bytes() {
    return bytes;
  }

  @Override
  public void forEachRun(Run run) {
    for (int index = 0; index < sizes.length; index++) {
      run.accept(1, sizes[index], codecs[index]);
    }
  }

  @Override
  public long sum(Measure measure) {
    long sum = 0;
    for (Map.Entry<Codec, long[]> sorted : sortedSizes.entrySet()) {
      sum += sum(measure, sorted.getKey(), sorted.getValue(), 0, sorted.getValue().length);
    }
    return sum;
  }

  /** Sorted sizes whose two ends measure the same all measure the same. */
  private static long sum(Measure measure, Codec codec, long[] sorted, int from, int to) {
    if (from == to) {
      return 0;
    }
    long lowest = measure.of(sorted[from], codec);
    if (lowest == measure.of(sorted[to - 1], codec)) {
      return lowest * (to - from);
    }
    int middle = (from + to) >>> 1;
    return sum(measure, codec, sorted, from, middle) + sum(measure, codec, sorted, middle, to);
  }

  @Override
  public long largest(Codec codec) {
    long[] sorted = requireNonNull(sortedSizes.get(codec));
    return sorted.length == 0 ? 0 : sorted[sorted.length - 1];
  }

  private long[] sortedSizesIn(Codec codec) {
    int count = 0;
    for (Codec each : codecs) {
      count += each == codec ? 1 : 0;
    }
    long[] found = new long[count];
    for (int index = 0; count > 0; index++) {
      if (codecs[index] == codec) {
        found[--count] = sizes[index];
      }
    }
    Arrays.sort(found);
    return found;
  }
}
