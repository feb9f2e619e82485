package dev.splitlint.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.splitlint.lint.Run;
import dev.splitlint.model.Job;
import dev.splitlint.report.JsonOutput;
import dev.splitlint.report.Terminal;
import dev.splitlint.ruletest.FactDump;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

final class FactsCommand extends Action {
  private final PathArguments paths = new PathArguments(arguments);
  private final LintOptions lint = new LintOptions(arguments);
  private final TextOrJson format = new TextOrJson(arguments);

  FactsCommand() {
    super("Print the facts that rules see.");
  }

  @Override
  int run(Invocation caller) throws IOException {
    Run run = lint.linter(caller).newRun();
    List<List<FactDump>> jobs =
        run.mapJobs(
            paths.targets(run, caller),
            (job, project) ->
                FactDump.of(
                    new Job(job, project.model()),
                    project.choicesFor(job.spec().tree().file().path()).options()));
    if (format.isJson()) {
      writeJson(jobs, caller.out());
    } else {
      for (int index = 0; index < jobs.size(); index++) {
        caller.out().print(index == 0 ? "" : "\n");
        jobs.get(index).forEach(fact -> caller.out().println(Terminal.plain(fact.asPattern())));
      }
    }
    return caller.statusAfter(run.failures(), ExitStatus.CLEAN);
  }

  private static void writeJson(List<List<FactDump>> jobs, Writer out) throws IOException {
    try (JsonGenerator json = JsonOutput.open(out)) {
      json.writeStartObject();
      json.writeArrayFieldStart("jobs");
      for (List<FactDump> facts : jobs) {
        json.writeStartArray();
        for (FactDump fact : facts) {
          fact.writeTo(json);
        }
        json.writeEndArray();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
  }
}
