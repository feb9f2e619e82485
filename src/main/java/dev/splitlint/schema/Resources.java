package dev.splitlint.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.splitlint.parse.Syntax;
import dev.splitlint.source.SourceFile;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Reads the parts of the schemas that are kept as YAML. */
final class Resources {
  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

  private Resources() {}

  static ObjectNode read(String name) {
    try (InputStream in = requireNonNull(Resources.class.getResourceAsStream(name))) {
      SourceFile file = new SourceFile(Path.of(name), name, new String(in.readAllBytes(), UTF_8));
      return (ObjectNode) asJson(Syntax.parseOrFail(file).documents().get(0));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonNode asJson(Node node) {
    if (node instanceof Mapping mapping) {
      ObjectNode object = JSON.objectNode();
      mapping.entries().forEach(entry -> object.set(entry.name(), asJson(entry.value())));
      return object;
    }
    if (node instanceof Sequence list) {
      return JSON.arrayNode()
          .addAll(list.items().stream().map(item -> asJson(item.value())).toList());
    }
    Scalar value = (Scalar) node;
    return value.style() == Scalar.Style.PLAIN
        ? literal(value.text())
        : JSON.textNode(value.text());
  }

  private static JsonNode literal(String text) {
    return switch (text) {
      case "null" -> JSON.nullNode();
      case "true", "false" -> JSON.booleanNode(text.equals("true"));
      default ->
          text.matches("\\d+") ? JSON.numberNode(Integer.parseInt(text)) : JSON.textNode(text);
    };
  }
}
