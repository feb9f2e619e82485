package dev.splitlint.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.splitlint.finding.RuleInfo;
import dev.splitlint.report.JsonOutput;
import dev.splitlint.report.Terminal;
import dev.splitlint.source.Spelling;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "List the rules, or print one's page.")
final class RulesCommand implements Action {
  @Mixin LintOptions lint = new LintOptions();
  @Mixin TextOrJson format = new TextOrJson();

  @Parameters(paramLabel = "ID", arity = "0..1", description = "The rule whose page to print.")
  @Nullable String id;

  @Override
  public int run(Invocation caller) throws IOException {
    Map<String, RuleInfo> rules =
        lint.linter(caller).newRun().projectOf(caller.workingDirectory()).book().rules();
    RuleInfo named = id == null ? null : rules.get(id);
    if (id != null && named == null) {
      return caller.fail("Unknown rule " + id + ". " + Spelling.hint(id, rules.keySet()));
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
