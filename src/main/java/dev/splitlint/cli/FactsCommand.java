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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Print the facts that rules see.")
final class FactsCommand implements Action {
  @Mixin PathArguments paths = new PathArguments();
  @Mixin LintOptions lint = new LintOptions();
  @Mixin TextOrJson format = new TextOrJson();

  @Override
  public int run(Invocation caller) throws IOException {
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
