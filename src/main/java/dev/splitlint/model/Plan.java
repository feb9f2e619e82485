package dev.splitlint.model;

import dev.splitlint.job.JobPlan;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.splits.Planner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings that come closest to a number of maps, each checked by counting again. */
public final class Plan {
  private final ResolvedJob job;
  private final JobPlan plan;

  private Plan(ResolvedJob job, JobPlan plan) {
    this.job = job;
    this.plan = plan;
  }

  static @Nullable Plan of(ResolvedJob job, Planner.Target target) {
    JobPlan plan = JobPlan.of(job, target);
    boolean nothingToSay =
        plan == null || (plan.amendments().isEmpty() && plan.limit() == JobPlan.Limit.NONE);
    return plan == null || nothingToSay ? null : new Plan(job, plan);
  }

  public long maps() {
    return plan.maps();
  }

  public String advice() {
    return plan.advice();
  }

  public List<Change> changes() {
    List<Change> changes = new ArrayList<>();
    if (!plan.amendments().isEmpty()) {
      changes.add(Change.of(job, plan.amendments()));
    }
    JobPlan.Combined combined = plan.combined();
    if (combined != null) {
      changes.add(
          new Change(
              "use format: combine-text and " + combined.maxSplitSize().describe(),
              List.of(),
              combined.maps()));
    }
    if (plan.limit() == JobPlan.Limit.FILE_FLOOR) {
      changes.add(new Change("merge the input into fewer files", List.of(), null));
    } else if (plan.limit() == JobPlan.Limit.UNSPLITTABLE) {
      changes.add(
          new Change("write the input as more files, or in a form that splits", List.of(), null));
    }
    return changes;
  }
}
