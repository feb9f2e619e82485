package dev.splitlint.job;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.hadoop.Keys;
import dev.splitlint.hadoop.ValueType;
import dev.splitlint.hadoop.Values;
import dev.splitlint.hadoop.Variables;
import dev.splitlint.splits.Api;
import dev.splitlint.splits.Formula;
import dev.splitlint.splits.InputFormat;
import dev.splitlint.splits.InputGroup;
import dev.splitlint.splits.Knob;
import dev.splitlint.splits.MapCount;
import dev.splitlint.splits.SplitCounter;
import dev.splitlint.splits.SplitProblem;
import dev.splitlint.splits.Tuning;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop's count for a job, with the numbers behind it.
 *
 * @param basis null if the count could not even be attempted
 */
public record Prediction(MapCount count, @Nullable Basis basis) {
  /** What the counter was given. */
  public record Basis(SplitProblem problem, Tuning tuning) {}

  static Prediction of(ResolvedJob job, Api api) {
    String uncountable =
        job.framework() == Framework.OTHER
            ? "this is not a MapReduce job"
            : job.spec().traits().uncountable();
    if (uncountable != null) {
      return new Prediction(MapCount.unknown(uncountable), null);
    }
    InputFormat format = job.format().value();
    Numbers numbers = new Numbers(job);
    Tuning tuning = numbers.tuning(knob -> knob.isParsed(api, format));
    boolean combines = format == InputFormat.COMBINE_TEXT;
    long perNode =
        requireNonNullElse(numbers.read(Keys.MIN_PER_NODE, ValueType.LONG, combines), 0L);
    long perRack =
        requireNonNullElse(numbers.read(Keys.MIN_PER_RACK, ValueType.LONG, combines), 0L);
    numbers.refuseIfBad(Keys.BLOCK_SIZE, ValueType.BYTES);
    if (numbers.obstacle != null) {
      return new Prediction(numbers.obstacle, null);
    }
    List<SizedInput.Group> groups = job.input().groups();
    if (groups == null) {
      return new Prediction(MapCount.unknown(job.input().unknown()), null);
    }
    SplitProblem problem =
        new SplitProblem(
            api,
            format,
            job.version().value(),
            job.input().flattened(),
            perNode,
            perRack,
            job.usesLocalRunner());
    return new Prediction(SplitCounter.count(problem, tuning), new Basis(problem, tuning));
  }

  /** The formula's values for a job, or null if its input, goal or min split size is unknown. */
  public static @Nullable Formula formulaOf(ResolvedJob job) {
    Numbers numbers = new Numbers(job);
    Tuning tuning = numbers.tuning(knob -> knob != Knob.MAX);
    List<SizedInput.Group> groups = job.input().groups();
    if (groups == null
        || numbers.obstacle != null
        || job.framework() == Framework.OTHER
        || job.spec().traits().uncountable() != null) {
      return null;
    }
    long blockSize =
        groups.isEmpty() || groups.get(0).blockSize().isDefault()
            ? Formula.DEFAULT_BLOCK_SIZE
            : groups.get(0).blockSize().bytes();
    List<InputGroup> input = job.input().flattened();
    long bytes = input.stream().mapToLong(group -> group.files().bytes()).sum();
    long files = input.stream().mapToLong(group -> group.files().count()).sum();
    return Formula.of(bytes, files, blockSize, tuning.goal(), tuning.min());
  }

  /** The knobs that are set to something usable, whether or not Hadoop reads them. */
  static Tuning tuningOf(ResolvedJob job) {
    return new Numbers(job).tuning(knob -> false);
  }

  /** Parses settings, and remembers the first that Hadoop needs and cannot be had. */
  private static final class Numbers {
    private final ResolvedJob job;
    private @Nullable MapCount obstacle;

    Numbers(ResolvedJob job) {
      this.job = job;
    }

    Tuning tuning(Predicate<Knob> needed) {
      return new Tuning(
          read(Keys.GOAL, ValueType.INT, needed.test(Knob.GOAL)),
          read(Keys.MIN_SPLIT, ValueType.LONG, needed.test(Knob.MIN)),
          read(Keys.MAX_SPLIT, ValueType.LONG, needed.test(Knob.MAX)));
    }

    /** The HDFS client parses its block size even when the input's is known. */
    void refuseIfBad(String key, ValueType type) {
      read(key, type, job.configuration().text(key) != null);
    }

    @Nullable Long read(String key, ValueType type, boolean needed) {
      Property property = job.configuration().get(key);
      if (property == null) {
        return null;
      }
      HadoopVersion version = job.version().value();
      Variables.Expansion value = job.configuration().expand(property);
      Long number = value.text() == null ? null : Values.wholeNumber(value.text(), type, version);
      if (number == null && needed && obstacle == null) {
        if (value.text() == null && !value.endless()) {
          obstacle =
              MapCount.unknown("the value of " + property.name() + " is filled in elsewhere");
        } else if (value.endless() || version.major() > 1) {
          obstacle = MapCount.crash("it cannot parse " + property.name());
        }
      }
      return number;
    }
  }
}
