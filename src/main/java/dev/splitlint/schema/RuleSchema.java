package dev.splitlint.schema;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.splitlint.finding.RuleInfo;
import dev.splitlint.hadoop.Values;
import dev.splitlint.parse.Syntax;
import dev.splitlint.source.Quantities;
import dev.splitlint.source.SourceFile;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import java.nio.file.Path;

/** What the config may say of one rule: a level, or a mapping of its severity and options. */
final class RuleSchema {
  private RuleSchema() {}

  static ObjectNode of(RuleInfo rule) {
    ObjectNode mapping = Shapes.object().put("type", "object").put("additionalProperties", false);
    ObjectNode fields = mapping.putObject("properties");
    fields.set("severity", Shapes.ref("level"));
    SourceFile options =
        new SourceFile(Path.of("options.yaml"), rule.id(), "{" + rule.options() + "}");
    for (Entry option : ((Mapping) Syntax.parseOrFail(options).documents().get(0)).entries()) {
      String byDefault = options.text().substring(option.value().start(), option.value().end());
      fields.set(
          option.name(),
          Shapes.anyOf(Shapes.ref(shapeOf(option.value())))
              .put("description", "An option of " + rule.id() + ". Default: " + byDefault));
    }
    return Shapes.anyOf(Shapes.ref("level"), mapping)
        .put("description", rule.summary() + " Default: " + rule.severity() + ".");
  }

  /** An option takes the shape of its default. */
  private static String shapeOf(Node byDefault) {
    if (byDefault instanceof Scalar value) {
      boolean isNumber =
          Quantities.size(value.text()) != null || Values.fraction(value.text()) != null;
      return isNumber ? "number" : "value";
    }
    return byDefault instanceof Mapping ? "mapping" : "values";
  }
}
