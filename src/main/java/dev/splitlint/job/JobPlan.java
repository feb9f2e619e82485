package dev.splitlint.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.splitlint.hadoop.Keys;
import dev.splitlint.source.Words;
import dev.splitlint.splits.InputFormat;
import dev.splitlint.splits.Knob;
import dev.splitlint.splits.Planner;
import dev.splitlint.splits.SplitProblem;
import dev.splitlint.splits.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The changes to a job that come closest to a number of maps.
 *
 * @param maps Hadoop's count once they are made
 * @param combined the way below the number of files, if the target lies there
 */
public record JobPlan(
    Planner.Target target,
    long maps,
    List<Amendment> amendments,
    Limit limit,
    @Nullable Combined combined) {
  /** What keeps a plan from its target. */
  public enum Limit {
    NONE,
    /** A map never spans files. */
    FILE_FLOOR,
    /** No file can be cut. */
    UNSPLITTABLE,
    /** Counts come in steps, or the splits can get no smaller. */
    STEPS
  }

  /** The setting that gives about the target under a combine format. */
  public record Combined(Amendment maxSplitSize, long maps) {}

  /** Plans for a job, or gives null if it has no count to steer. */
  public static @Nullable JobPlan of(ResolvedJob job, Planner.Target target) {
    Prediction.Basis basis = job.prediction().basis();
    if (basis == null) {
      return null;
    }
    SplitProblem problem = basis.problem();
    Tuning beneath = Prediction.tuningOf(job.amended(removingOwnKnobs(job)));
    Planner.Plan plan = Planner.plan(problem, basis.tuning(), beneath, target);
    if (plan == null) {
      return null;
    }
    List<Amendment> amendments = amendments(job, basis.tuning(), plan.tuning(), beneath);
    long maps =
        requireNonNullElse(job.amended(amendments).prediction().count().maps(), plan.maps());
    Limit limit = target.allows(maps) ? Limit.NONE : limitOf(problem, target);
    return new JobPlan(
        target,
        maps,
        amendments,
        limit,
        limit == Limit.FILE_FLOOR ? combined(job, basis, target) : null);
  }

  /** A sentence or two on what to do. */
  public String advice() {
    String steps = Amendment.describe(amendments);
    String count = Words.number(maps);
    String closest = amendments.isEmpty() ? "" : " To get " + count + ", " + steps + ".";
    return switch (limit) {
      case NONE ->
          amendments.isEmpty()
              ? "The job already gets " + Words.count(maps, "map") + "."
              : closest.strip();
      case FILE_FLOOR ->
          "A map never spans files, so no setting gives fewer than "
              + count
              + "."
              + closest
              + " "
              + belowFloor();
      case UNSPLITTABLE ->
          "The files cannot be split, so no setting gives more than "
              + count
              + ". Write more files, or use bzip2 or sequence files.";
      case STEPS ->
          "No setting was found that gives "
              + Words.number(target.maps())
              + "; the closest is "
              + count
              + "."
              + closest;
    };
  }

  /** How to get fewer maps than there are files. */
  private String belowFloor() {
    if (combined == null) {
      return "Merge the files, or use a combine format.";
    }
    return "Merge the files or, for "
        + Words.count(combined.maps, "map")
        + ", use format: combine-text and "
        + combined.maxSplitSize.describe()
        + ".";
  }

  private static List<Amendment> removingOwnKnobs(ResolvedJob job) {
    List<Amendment> removals = new ArrayList<>();
    for (Property property : job.spec().properties()) {
      if (property.origin() == Origin.JOB && Knob.ofKey(property.key()) != null) {
        removals.add(new Amendment(property, null, null));
      }
    }
    return removals;
  }

  private static List<Amendment> amendments(
      ResolvedJob job, Tuning from, Tuning to, Tuning beneath) {
    List<Amendment> settings = new ArrayList<>();
    List<Amendment> removals = new ArrayList<>();
    for (Knob knob : Knob.values()) {
      Long value = to.get(knob);
      if (Objects.equals(value, from.get(knob))) {
        continue;
      }
      if (Objects.equals(value, beneath.get(knob))) {
        removingOwnKnobs(job).stream()
            .filter(removal -> requireNonNull(removal.old()).key().equals(knob.key()))
            .forEach(removals::add);
      } else {
        settings.add(Amendment.setting(job, knob.key(), String.valueOf(value)));
      }
    }
    settings.addAll(removals);
    return settings;
  }

  private static Limit limitOf(SplitProblem problem, Planner.Target target) {
    if (!problem.format().cutsEachFile()) {
      return Limit.STEPS;
    }
    if (target.atMost() < problem.files()) {
      return Limit.FILE_FLOOR;
    }
    return problem.largestFile(true) == 0 && problem.totalSize() > 0
        ? Limit.UNSPLITTABLE
        : Limit.STEPS;
  }

  private static @Nullable Combined combined(
      ResolvedJob job, Prediction.Basis basis, Planner.Target target) {
    if (basis.problem().format() != InputFormat.TEXT) {
      return null;
    }
    Planner.Plan plan = Planner.planCombined(basis.problem(), target);
    return plan == null
        ? null
        : new Combined(
            Amendment.setting(job, Keys.MAX_SPLIT, String.valueOf(plan.tuning().max())),
            plan.maps());
  }
}
