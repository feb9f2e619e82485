package dev.splitlint.schema;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.splitlint.config.RuleChoices;
import dev.splitlint.dialect.InputReader;
import dev.splitlint.dialect.TraitsReader;
import dev.splitlint.engine.RuleBook;
import dev.splitlint.finding.RuleInfo;
import dev.splitlint.splits.Model;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * The JSON Schemas of splitlint's own files. Fields and their descriptions are resources; the words
 * that a field allows, and the rules, come from the code that reads them.
 */
public final class Schemas {
  private static final YAMLMapper YAML = new YAMLMapper();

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
    ObjectNode schema = resource(name);
    ObjectNode definitions = schema.withObjectProperty("definitions");
    definitions.setAll(resource("shared.yaml"));
    definitions.set("apiWord", Shapes.choice(TraitsReader.APIS));
    definitions.set("codecWord", Shapes.choice(InputReader.CODECS));
    definitions
        .withObjectProperty("format")
        .set("examples", YAML.valueToTree(TraitsReader.FORMATS));
    return schema;
  }

  private static ObjectNode resource(String name) {
    try (InputStream in = Schemas.class.getResourceAsStream(name)) {
      return YAML.readValue(in, ObjectNode.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
