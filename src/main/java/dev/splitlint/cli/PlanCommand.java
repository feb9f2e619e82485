package dev.splitlint.cli;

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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Give the settings that come closest to a number of maps.")
final class PlanCommand implements Action {
  @Mixin PathArguments paths = new PathArguments();
  @Mixin LintOptions lint = new LintOptions();
  @Mixin TextOrJson format = new TextOrJson();

  @Option(
      names = "--maps",
      paramLabel = "N",
      required = true,
      description = "The number of maps wanted.")
  long maps;

  @Option(names = "--job", paramLabel = "NAME", description = "Which job, if there are several.")
  @Nullable String name;

  @Override
  public int run(Invocation caller) throws IOException {
    if (maps < 1) {
      return caller.fail("--maps must be 1 or more");
    }
    Run run = lint.linter(caller).newRun();
    List<ResolvedJob> jobs = run.mapJobs(paths.targets(run, caller), (job, project) -> job);
    if (!run.failures().isEmpty()) {
      return caller.statusAfter(run.failures(), ExitStatus.FAILURE);
    }
    ResolvedJob job = chosen(jobs);
    JobPlan plan = JobPlan.of(job, Planner.Target.exactly(maps));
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
        jobs.stream().filter(job -> name == null || job.spec().name().equals(name)).toList();
    if (matching.size() == 1) {
      return matching.get(0);
    }
    List<String> names = jobs.stream().map(job -> job.spec().name()).toList();
    if (name != null && matching.isEmpty()) {
      throw new SplitlintException("there is no job " + name + ". " + Spelling.hint(name, names));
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
