package dev.splitlint.cli;

import dev.splitlint.cli.Arguments.Given;
import dev.splitlint.explain.PlanOutput;
import dev.splitlint.job.JobPlan;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.lint.Run;
import dev.splitlint.source.Spelling;
import dev.splitlint.source.SplitlintException;
import dev.splitlint.source.Words;
import dev.splitlint.splits.MapCount;
import dev.splitlint.splits.Planner;
import java.io.IOException;
import java.util.List;

final class PlanCommand extends Action {
  private final PathArguments paths = new PathArguments(arguments);
  private final LintOptions lint = new LintOptions(arguments);
  private final TextOrJson format = new TextOrJson(arguments);

  private final Given<Long> maps =
      arguments.required("--maps", "N", Long.class, "The number of maps wanted.");

  private final Given<String> name =
      arguments.option("--job", "NAME", String.class, null, "Which job, if there are several.");

  PlanCommand() {
    super("Give the settings that come closest to a number of maps.");
  }

  @Override
  int run(Invocation caller) throws IOException {
    if (maps.get() < 1) {
      return caller.fail("--maps must be 1 or more");
    }
    Run run = lint.linter(caller).newRun();
    List<ResolvedJob> jobs = run.mapJobs(paths.targets(run, caller), (job, project) -> job);
    if (!run.failures().isEmpty()) {
      return caller.statusAfter(run.failures(), ExitStatus.FAILURE);
    }
    ResolvedJob job = chosen(jobs);
    JobPlan plan = JobPlan.of(job, Planner.Target.exactly(maps.get()));
    if (plan == null) {
      MapCount count = job.prediction().count();
      return caller.fail(
          job.spec().span().place()
              + ": no plan for "
              + job.spec().name()
              + ": "
              + (count.crashes() ? "Hadoop throws, as " : "")
              + count.reason());
    }
    if (format.isJson()) {
      new PlanOutput(job, plan).writeJson(caller.out());
    } else {
      new PlanOutput(job, plan).writeText(caller.palette(), caller.out());
    }
    return ExitStatus.CLEAN;
  }

  private ResolvedJob chosen(List<ResolvedJob> jobs) {
    List<ResolvedJob> matching =
        jobs.stream()
            .filter(job -> !name.isPresent() || job.spec().name().equals(name.get()))
            .toList();
    if (matching.size() == 1) {
      return matching.get(0);
    }
    List<String> names = jobs.stream().map(job -> job.spec().name()).toList();
    if (name.isPresent() && matching.isEmpty()) {
      throw new SplitlintException(
          "there is no job " + name.get() + ". " + Spelling.hint(name.get(), names));
    }
    throw new SplitlintException(
        jobs.isEmpty()
            ? "no jobs found"
            : "there are "
                + Words.count(matching.size(), "job")
                + ". Name one file, and pick a job as in --job "
                + names.get(0));
  }
}
