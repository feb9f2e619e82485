package dev.splitlint.cli;

import dev.splitlint.explain.Explanation;
import dev.splitlint.explain.ExplanationJson;
import dev.splitlint.explain.ExplanationText;
import dev.splitlint.lint.Run;
import java.io.IOException;
import java.util.List;

final class ExplainCommand extends Action {
  private final PathArguments paths = new PathArguments(arguments);
  private final LintOptions lint = new LintOptions(arguments);
  private final TextOrJson format = new TextOrJson(arguments);

  ExplainCommand() {
    super("Show how each job's map count comes about.");
  }

  @Override
  int run(Invocation caller) throws IOException {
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
