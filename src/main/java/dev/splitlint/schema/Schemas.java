package dev.splitlint.schema;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.splitlint.config.RuleChoices;
import dev.splitlint.dialect.InputReader;
import dev.splitlint.dialect.TraitsReader;
import dev.splitlint.engine.RuleBook;
import dev.splitlint.finding.RuleInfo;
import dev.splitlint.splits.Model;
import java.util.List;
import java.util.stream.Stream;

/**
 * The JSON Schemas of splitlint's own files. Fields and their descriptions are resources; the words
 * that a field allows, and the rules, come from the code that reads them.
 */
public final class Schemas {
  private Schemas() {}

  public static ObjectNode job() {
    return withSharedDefinitions("job.yaml");
  }

  /** For any project: an id that is not built in may be a team's. */
  public static ObjectNode config() {
    return config(new RuleBook(List.of(), null), true);
  }

  /** For one project, whose rules are all known. */
  public static ObjectNode configOf(RuleBook book) {
    return config(book, false);
  }

  private static ObjectNode config(RuleBook book, boolean othersExist) {
    ObjectNode schema = withSharedDefinitions("config.yaml");
    ObjectNode definitions = schema.withObjectProperty("definitions");
    definitions.set(
        "model", Shapes.choice(Stream.of(Model.values()).map(Model::toString).toList()));
    definitions.set("levelWord", Shapes.choice(RuleChoices.LEVELS));
    ObjectNode rules = definitions.withObjectProperty("rules");
    for (RuleInfo rule : book.rules().values()) {
      rules.withObjectProperty("properties").set(rule.id(), RuleSchema.of(rule));
    }
    if (!othersExist) {
      rules.put("additionalProperties", false);
    }
    return schema;
  }

  private static ObjectNode withSharedDefinitions(String name) {
    ObjectNode schema = Resources.read(name);
    ObjectNode definitions = schema.withObjectProperty("definitions");
    definitions.setAll(Resources.read("shared.yaml"));
    definitions.set("apiWord", Shapes.choice(TraitsReader.APIS));
    definitions.set("codecWord", Shapes.choice(InputReader.CODECS));
    TraitsReader.FORMATS.forEach(
        definitions.withObjectProperty("format").putArray("examples")::add);
    return schema;
  }
}
