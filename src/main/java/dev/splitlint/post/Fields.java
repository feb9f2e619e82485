package dev.splitlint.post;

import com.fasterxml.jackson.databind.JsonNode;
import dev.splitlint.source.SplitlintException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A JSON object in a saved review. A field of the wrong shape is an error that names it. */
record Fields(JsonNode node, String place) {

  boolean has(String name) {
    return node.hasNonNull(name);
  }

  String text(String name) {
    return field(name, JsonNode::isTextual, "text").textValue();
  }

  boolean flag(String name) {
    return field(name, JsonNode::isBoolean, "true or false").booleanValue();
  }

  int number(String name, int least) {
    Predicate<JsonNode> valid = value -> value.isInt() && value.intValue() >= least;
    return field(name, valid, "a whole number from " + least).intValue();
  }

  @Nullable Long count(String name) {
    Predicate<JsonNode> valid = value -> value.isInt() || value.isLong();
    return has(name) ? field(name, valid, "a whole number or null").longValue() : null;
  }

  Fields object(String name) {
    return new Fields(field(name, JsonNode::isObject, "an object"), place + name + ".");
  }

  List<String> texts(String name) {
    return list(name, JsonNode::isTextual, "a list of texts").map(JsonNode::textValue).toList();
  }

  <T> List<T> objects(String name, Function<Fields, T> reader) {
    List<T> items = new ArrayList<>();
    for (JsonNode item : list(name, JsonNode::isObject, "a list of objects").toList()) {
      items.add(reader.apply(new Fields(item, place + name + "[" + items.size() + "].")));
    }
    return items;
  }

  SplitlintException mustBe(String name, String expected) {
    return new SplitlintException(
        "In the saved review, " + place + name + " must be " + expected + ".");
  }

  private Stream<JsonNode> list(String name, Predicate<JsonNode> valid, String expected) {
    return field(name, list -> list.isArray() && list.valueStream().allMatch(valid), expected)
        .valueStream();
  }

  private JsonNode field(String name, Predicate<JsonNode> valid, String expected) {
    if (!valid.test(node.path(name))) {
      throw mustBe(name, expected);
    }
    return node.path(name);
  }
}
