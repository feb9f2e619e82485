package dev.splitlint.cli;

import dev.splitlint.explain.Explanation;
import dev.splitlint.explain.ExplanationJson;
import dev.splitlint.explain.ExplanationText;
import dev.splitlint.lint.Run;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Show how each job's map count comes about.")
final class ExplainCommand implements Action {
  @Mixin PathArguments paths = new PathArguments();
  @Mixin LintOptions lint = new LintOptions();
  @Mixin TextOrJson format = new TextOrJson();

  @Override
  public int run(Invocation caller) throws IOException {
    Run run = lint.linter(caller).newRun();
    List<Explanation> jobs =
        run.mapJobs(
            paths.targets(run, caller), (job, project) -> Explanation.of(job, project.model()));
    if (format.isJson()) {
      ExplanationJson.write(jobs, caller.out());
    } else {
      ExplanationText text = new ExplanationText(caller.palette(), caller.out());
      for (int index = 0; index < jobs.size(); index++) {
        caller.out().print(index == 0 ? "" : "\n");
        text.write(jobs.get(index));
      }
    }
    if (jobs.isEmpty() && run.failures().isEmpty()) {
      caller.note("No jobs found.");
    }
    return caller.statusAfter(run.failures(), ExitStatus.CLEAN);
  }
}
