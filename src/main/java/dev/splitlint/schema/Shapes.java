package dev.splitlint.schema;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Small pieces of JSON Schema. */
final class Shapes {
  private Shapes() {}

  static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  static ObjectNode ref(String definition) {
    return object().put("$ref", "#/definitions/" + definition);
  }

  static ObjectNode anyOf(ObjectNode... shapes) {
    ObjectNode any = object();
    any.putArray("anyOf").addAll(List.of(shapes));
    return any;
  }

  /** One of some words. The list is what editors offer; the pattern allows any letter case. */
  static ObjectNode choice(List<String> words) {
    ObjectNode listed = object();
    words.forEach(listed.putArray("enum")::add);
    String inAnyCase =
        Pattern.compile("[a-z]")
            .matcher(String.join("|", words))
            .replaceAll(letter -> "[$0" + letter.group().toUpperCase(Locale.ROOT) + "]");
    return anyOf(
        listed,
        object().put("type", "string").put("pattern", "^(" + inAnyCase + ")$"),
        ref("unset"));
  }
}
