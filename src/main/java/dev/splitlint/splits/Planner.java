package dev.splitlint.splits;

import static java.util.Objects.requireNonNullElse;

import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Searches for the settings that come closest to a number of maps. Every candidate is counted. */
public final class Planner {
  private static final int COMBINE_PROBES = 100;
  private static final int SLOW_PROBES = 4;

  /** Hadoop allocates a list as long as the goal, so one far above this is no advice. */
  private static final long HARMLESS_GOAL = 1_000_000;

  private final SplitProblem problem;
  private final Tuning current;
  private final Tuning beneath;
  private final Target target;
  private @Nullable Plan best;

  /** A number of maps to aim at, and the range in which any count beats any outside it. */
  public record Target(long maps, long atLeast, long atMost) {
    public static Target exactly(long maps) {
      return new Target(maps, maps, maps);
    }

    public boolean allows(long count) {
      return atLeast <= count && count <= atMost;
    }
  }

  /** Values for the knobs, and the count that they give. */
  public record Plan(Tuning tuning, long maps) {}

  private Planner(SplitProblem problem, Tuning current, Tuning beneath, Target target) {
    this.problem = problem;
    this.current = current;
    this.beneath = beneath;
    this.target = target;
  }

  /**
   * The plainest of the plans that come closest, or null if Hadoop gives no count under any.
   *
   * @param beneath the value that each knob falls back to when the job's own is removed
   */
  public static @Nullable Plan plan(
      SplitProblem problem, Tuning current, Tuning beneath, Target target) {
    Planner planner = new Planner(problem, current, beneath, target);
    planner.consider(current);
    if (problem.format() == InputFormat.COMBINE_TEXT) {
      planner.searchCombined();
    } else {
      planner.searchPerFile();
    }
    return planner.best;
  }

  private void searchPerFile() {
    Knob forMore = problem.api() == Api.MAPRED ? Knob.GOAL : Knob.MAX;
    Tuning plain = current.with(Knob.MIN, beneath.min()).with(forMore, beneath.get(forMore));
    consider(plain);
    if (target.maps <= mapsWith(plain)) {
      // The default goal of 2 halves a lone small file, and a goal of 1 simply stops that.
      if (forMore == Knob.GOAL && target.maps == 1) {
        consider(plain.with(Knob.GOAL, 1L));
      }
      searchSize(plain, Knob.MIN);
    }
    // A min split size that is inherited cannot be removed, only set to its lowest.
    Tuning free = beneath.min() == null || beneath.min() <= 1 ? plain : plain.with(Knob.MIN, 1L);
    if (forMore == Knob.MAX) {
      searchSize(free, Knob.MAX);
    } else {
      searchGoal(free);
    }
    searchSize(plain, Knob.MIN);
    // Where block sizes differ, it takes both knobs to cut every file to one size.
    searchSize(size -> plain.with(Knob.MIN, size).with(forMore, ceilingAt(size, forMore)));
  }

  /** A goal or a max split size that keeps splits from being larger than a size. */
  private long ceilingAt(long size, Knob knob) {
    return knob == Knob.MAX ? size : Math.min(problem.totalSize() / size + 1, highestGoal());
  }

  private long highestGoal() {
    return Math.max(HARMLESS_GOAL, Math.min(target.maps, Integer.MAX_VALUE / 2 - 4) * 2);
  }

  private void searchGoal(Tuning base) {
    consider(base.with(Knob.GOAL, Math.max(1, Math.min(target.maps, Integer.MAX_VALUE))));
    if (isSettled()) {
      return;
    }
    long enough =
        first(1, highestGoal(), goal -> mapsWith(base.with(Knob.GOAL, goal)) >= target.maps);
    long tooFew = mapsWith(base.with(Knob.GOAL, Math.max(1, enough - 1)));
    consider(
        base.with(
            Knob.GOAL, first(1, enough, goal -> mapsWith(base.with(Knob.GOAL, goal)) >= tooFew)));
    consider(base.with(Knob.GOAL, enough));
    // Whole goals step over some split sizes; a min split size under a higher goal reaches them.
    searchSize(base.with(Knob.GOAL, enough), Knob.MIN);
  }

  private void searchSize(Tuning base, Knob knob) {
    searchSize(size -> base.with(knob, size));
  }

  /** Tries the sizes on both sides of the target. The count falls as either size grows. */
  private void searchSize(LongFunction<Tuning> tuningAt) {
    if (isSettled()) {
      return;
    }
    long largest = Math.max(2, problem.totalSize());
    LongUnaryOperator mapsAt = size -> mapsWith(tuningAt.apply(size));
    long fewEnough = first(1, largest, size -> mapsAt.applyAsLong(size) <= target.maps);
    for (long size : new long[] {fewEnough, Math.max(1, fewEnough - 1)}) {
      long maps = mapsAt.applyAsLong(size);
      if (isBetter(maps)) {
        long low = first(1, size, each -> mapsAt.applyAsLong(each) <= maps);
        long high =
            first(
                low,
                low + Math.min(low, Long.MAX_VALUE - low),
                each -> mapsAt.applyAsLong(each) < maps);
        long round = roundest(low, Math.max(low, high - 1));
        consider(tuningAt.apply(mapsAt.applyAsLong(round) == maps ? round : size));
      }
    }
  }

  /** A combined count is not quite monotonic, so the sizes round an even share are probed too. */
  private void searchCombined() {
    long share = Math.max(1, (problem.totalSize() - 1) / Math.max(1, target.maps) + 1);
    if (problem.longListing() != null) {
      closeIn(share);
      return;
    }
    consider(current.with(Knob.MAX, share));
    searchSize(current, Knob.MAX);
    for (int probe = 0; probe <= COMBINE_PROBES && !isSettled(); probe++) {
      double factor = Math.pow(2, 2.0 * probe / COMBINE_PROBES - 1);
      consider(current.with(Knob.MAX, Math.max(1, (long) ((double) share * factor))));
    }
  }

  /** Where each count is slow, scales the size by how far off the last one was, a few times. */
  private void closeIn(long share) {
    long size = share;
    for (int probe = 0; probe < SLOW_PROBES && !isSettled(); probe++) {
      consider(current.with(Knob.MAX, size));
      double off =
          (double) mapsWith(current.with(Knob.MAX, size)) / (double) Math.max(1, target.maps);
      size = Math.max(1, (long) ((double) size * Math.min(off, 2)));
    }
  }

  /** A max split size that brings the combine format near a target, for advice on the side. */
  public static @Nullable Plan planCombined(SplitProblem problem, Target target) {
    SplitProblem combined = problem.combined();
    long share = Math.max(1, problem.totalSize() / Math.max(1, target.maps));
    // On a long listing one count has to do, of a round size that other jobs may ask for too.
    Tuning start = new Tuning(null, null, Long.highestOneBit(share));
    if (problem.longListing() == null) {
      return plan(combined, start, start, target);
    }
    Long maps = SplitCounter.count(combined, start).maps();
    return maps == null ? null : new Plan(start, maps);
  }

  private void consider(Tuning tuning) {
    Long maps = isSettled() ? null : SplitCounter.count(problem, tuning).maps();
    if (maps != null && isBetter(maps)) {
      best = new Plan(tuning, maps);
    }
  }

  private boolean isBetter(long maps) {
    if (best == null) {
      return true;
    }
    if (target.allows(maps) != target.allows(best.maps)) {
      return target.allows(maps);
    }
    return Math.abs(maps - target.maps) < Math.abs(best.maps - target.maps);
  }

  private boolean isSettled() {
    return best != null && best.maps == target.maps;
  }

  /** Hadoop refuses only a max that is too small, so a crash sorts with the highest counts. */
  private long mapsWith(Tuning tuning) {
    return requireNonNullElse(SplitCounter.count(problem, tuning).maps(), Long.MAX_VALUE);
  }

  /** The first number in a range that passes a test, or the last in the range. */
  private static long first(long from, long to, LongPredicate passes) {
    long low = from;
    long high = to;
    while (low < high) {
      long middle = low + (high - low) / 2;
      if (passes.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** The number in a range that the highest power of two divides. */
  private static long roundest(long low, long high) {
    return high & -Long.highestOneBit((low - 1) ^ high);
  }
}
