package dev.splitlint.tree;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of a YAML, JSON or XML file, with its offsets. An alias is the node that it names. */
public sealed interface Node permits Scalar, Mapping, Sequence {
  int start();

  int end();

  /** The value under a path of keys, or null if this is not a mapping that has it. */
  default @Nullable Node at(String... path) {
    Node node = this;
    for (String key : path) {
      Entry entry = node instanceof Mapping mapping ? mapping.entry(key) : null;
      if (entry == null) {
        return null;
      }
      node = entry.value();
    }
    return node;
  }

  /** The text under a path of keys, or null if there is none or it is a template. */
  default @Nullable String textAt(String... path) {
    return at(path) instanceof Scalar scalar && !scalar.isTemplate() && !scalar.isNull()
        ? scalar.text()
        : null;
  }

  /** The mapping under a path of keys, or the mappings in the list there. */
  default List<Mapping> mappingsAt(String... path) {
    Node node = at(path);
    if (node instanceof Mapping mapping) {
      return List.of(mapping);
    }
    List<Mapping> mappings = new ArrayList<>();
    if (node instanceof Sequence sequence) {
      for (Item item : sequence.items()) {
        if (item.value() instanceof Mapping mapping) {
          mappings.add(mapping);
        }
      }
    }
    return mappings;
  }
}
