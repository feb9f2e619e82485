package dev.splitlint.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.job.AmendmentEdits;
import dev.splitlint.job.JobPlan;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.source.Edit;
import dev.splitlint.splits.Planner;
import dev.splitlint.splits.SplitCounter;
import dev.splitlint.splits.SplitProblem;
import dev.splitlint.splits.Tuning;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class PlanTest {
  @Provide
  Arbitrary<String> jobs() {
    return Arbitraries.randomValue(random -> new RandomJob(random.nextLong(), 3).yaml());
  }

  @Provide
  Arbitrary<String> tinyJobs() {
    return jobs().filter(yaml -> yaml.contains("block_size: 64}") && !yaml.contains("combine"));
  }

  @Property(tries = 400, seed = "5")
  void aPlanStatesTheCountThatHadoopThenGives(
      @ForAll("jobs") String yaml, @ForAll @IntRange(min = 1, max = 300) int maps) {
    ResolvedJob job = new Splitlint(yaml).job();
    JobPlan plan = JobPlan.of(job, Planner.Target.exactly(maps));
    if (plan == null) {
      assertThat(RealHadoop.maps(yaml, Splitlint.FOLDER)).as(yaml).isNull();
      return;
    }

    String after = Edit.apply(yaml, AmendmentEdits.of(job, plan.amendments()));

    assertThat(RealHadoop.maps(after, Splitlint.FOLDER))
        .as("%s%n%s%n%s", yaml, plan.advice(), after)
        .isEqualTo(plan.maps());
  }

  /** The counter stands in for Hadoop here, since every size is tried. */
  @Property(tries = 300, seed = "6", maxDiscardRatio = 20)
  void noSplitSizeComesCloser(
      @ForAll("tinyJobs") String yaml, @ForAll @IntRange(min = 1, max = 300) int maps) {
    ResolvedJob job = new Splitlint(yaml).job();
    net.jqwik.api.Assume.that(job.prediction().basis() != null);
    SplitProblem problem = job.prediction().basis().problem();
    long closest = Long.MAX_VALUE;
    for (long size = 1; size <= 1000; size++) {
      for (Tuning tuning :
          List.of(
              new Tuning(null, size, null),
              new Tuning(size, null, size),
              new Tuning(1_000_000L, size, size))) {
        closest = Math.min(closest, Math.abs(SplitCounter.count(problem, tuning).maps() - maps));
      }
    }

    JobPlan plan = JobPlan.of(job, Planner.Target.exactly(maps));

    assertThat(Math.abs(plan.maps() - maps))
        .as("%s%n%s", yaml, plan.advice())
        .isLessThanOrEqualTo(closest);
  }
}
