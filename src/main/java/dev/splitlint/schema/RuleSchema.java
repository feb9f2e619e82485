package dev.splitlint.schema;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.splitlint.config.DeclaredOptions;
import dev.splitlint.finding.RuleInfo;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Node;

/** What the config may say of one rule: a level, or a mapping of its severity and options. */
final class RuleSchema {
  private RuleSchema() {}

  static ObjectNode of(RuleInfo rule) {
    ObjectNode mapping = Shapes.object().put("type", "object").put("additionalProperties", false);
    ObjectNode fields = mapping.putObject("properties");
    fields.set("severity", Shapes.ref("level"));
    DeclaredOptions options = DeclaredOptions.of(rule);
    for (Entry option : options.defaults().entries()) {
      String byDefault =
          options.tree().file().text().substring(option.value().start(), option.value().end());
      fields.set(
          option.name(),
          Shapes.anyOf(Shapes.ref(shapeOf(option.value())))
              .put("description", "An option of " + rule.id() + ". Default: " + byDefault));
    }
    return Shapes.anyOf(Shapes.ref("level"), mapping)
        .put("description", rule.summary() + " Default: " + rule.severity() + ".");
  }

  private static String shapeOf(Node byDefault) {
    return switch (DeclaredOptions.Shape.of(byDefault)) {
      case LIST -> "values";
      case MAPPING -> "mapping";
      case NUMBER -> "number";
      case TEXT -> "value";
    };
  }
}
