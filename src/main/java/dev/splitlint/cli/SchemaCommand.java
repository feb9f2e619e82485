package dev.splitlint.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.splitlint.cli.Arguments.Given;
import dev.splitlint.report.JsonOutput;
import dev.splitlint.schema.Schemas;
import java.io.IOException;
import java.util.Locale;

final class SchemaCommand extends Action {

  SchemaCommand() {
    super("Print the JSON Schemas of the job file and the config.");
  }

  enum Kind {
    JOB,
    CONFIG;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Given<Kind> kind =
      arguments.parameter(
          "KIND",
          Kind.class,
          false,
          "One of ${COMPLETION-CANDIDATES}. Without it, one object holds both.");

  private final Given<Boolean> teamRules =
      arguments.flag("--team-rules", "Compile this project's team rules, and describe them too.");

  @Override
  int run(Invocation caller) throws IOException {
    JsonNode printed = kind.isPresent() ? schemaOf(kind.get(), caller) : both(caller);
    try (JsonGenerator json = JsonOutput.open(caller.out())) {
      new ObjectMapper().writeTree(json, printed);
    }
    return ExitStatus.CLEAN;
  }

  private JsonNode both(Invocation caller) {
    ObjectNode both = JsonNodeFactory.instance.objectNode();
    for (Kind each : Kind.values()) {
      both.set(each.toString(), schemaOf(each, caller));
    }
    return both;
  }

  private JsonNode schemaOf(Kind wanted, Invocation caller) {
    if (wanted == Kind.JOB) {
      return Schemas.job();
    }
    return teamRules.get()
        ? Schemas.configOf(caller.linter().newRun().projectOf(caller.workingDirectory()).book())
        : Schemas.config();
  }
}
