package dev.splitlint.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.splitlint.report.JsonOutput;
import dev.splitlint.schema.Schemas;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Print the JSON Schemas of the job file and the config.")
final class SchemaCommand implements Action {
  enum Kind {
    JOB,
    CONFIG;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Parameters(
      paramLabel = "KIND",
      arity = "0..1",
      description = "One of ${COMPLETION-CANDIDATES}. Without it, one object holds both.")
  @Nullable Kind kind;

  @Option(
      names = "--team-rules",
      description = "Compile this project's team rules, and describe them too.")
  boolean teamRules;

  @Override
  public int run(Invocation caller) throws IOException {
    JsonNode printed = kind == null ? both(caller) : schemaOf(kind, caller);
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
    return teamRules
        ? Schemas.configOf(caller.linter().newRun().projectOf(caller.workingDirectory()).book())
        : Schemas.config();
  }
}
