package dev.splitlint.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.splitlint.cli.Arguments.Given;
import dev.splitlint.finding.RuleInfo;
import dev.splitlint.report.JsonOutput;
import dev.splitlint.report.Terminal;
import dev.splitlint.source.Spelling;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.List;
import java.util.Map;

final class RulesCommand extends Action {
  private final LintOptions lint = new LintOptions(arguments);
  private final TextOrJson format = new TextOrJson(arguments);

  private final Given<String> id =
      arguments.parameter("ID", String.class, false, "The rule whose page to print.");

  RulesCommand() {
    super("List the rules, or print one's page.");
  }

  @Override
  int run(Invocation caller) throws IOException {
    Map<String, RuleInfo> rules =
        lint.linter(caller).newRun().projectOf(caller.workingDirectory()).book().rules();
    RuleInfo named = id.isPresent() ? rules.get(id.get()) : null;
    if (id.isPresent() && named == null) {
      return caller.fail(
          "Unknown rule " + id.get() + ". " + Spelling.hint(id.get(), rules.keySet()));
    }
    if (format.isJson()) {
      writeJson(named == null ? rules.values() : List.of(named), caller.out());
    } else if (named == null) {
      writeTable(rules.values(), caller);
    } else {
      String page = named.page().get();
      (page.isBlank() ? named.summary() : page)
          .lines()
          .forEach(line -> caller.out().println(Terminal.plain(line)));
    }
    return ExitStatus.CLEAN;
  }

  private static void writeTable(Collection<RuleInfo> rules, Invocation caller) {
    int width = rules.stream().mapToInt(rule -> rule.id().length()).max().orElse(0);
    for (RuleInfo rule : rules) {
      String severity = rule.severity().toString();
      caller
          .out()
          .println(
              rule.id()
                  + " ".repeat(width + 2 - rule.id().length())
                  + caller.palette().of(rule.severity(), severity)
                  + " ".repeat(9 - severity.length())
                  + Terminal.plain(rule.summary())
                  + (rule.builtIn() ? "" : " (team rule)"));
    }
  }

  private static void writeJson(Collection<RuleInfo> rules, Writer out) throws IOException {
    try (JsonGenerator json = JsonOutput.open(out)) {
      json.writeStartObject();
      json.writeArrayFieldStart("rules");
      for (RuleInfo rule : rules) {
        json.writeStartObject();
        json.writeStringField("id", rule.id());
        json.writeStringField("severity", rule.severity().toString());
        json.writeStringField("summary", rule.summary());
        json.writeBooleanField("built_in", rule.builtIn());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
  }
}
