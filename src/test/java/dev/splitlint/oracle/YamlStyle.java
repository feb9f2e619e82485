package dev.splitlint.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** One of the ways to write a job: block or flow, line ends, comments, quotes and nested keys. */
final class YamlStyle {
  /** Marks the text that no fix has a reason to touch. */
  static final String BYSTANDER = "app.note:   'keep é'";

  private final Random random;

  YamlStyle(Random random) {
    this.random = random;
  }

  String write(Map<String, String> fields, List<Map.Entry<String, String>> properties) {
    List<String> lines = new ArrayList<>(List.of("# keep: the header"));
    fields.forEach((name, value) -> lines.add(name + ": " + value));
    boolean flow = random.nextInt(4) == 0;
    String indent = " ".repeat(1 + random.nextInt(4));
    List<String> entries = new ArrayList<>();
    properties.forEach(property -> entries.add(entry(property, flow, indent)));
    entries.add(random.nextInt(entries.size() + 1), BYSTANDER);
    if (flow) {
      lines.add(
          "properties: {" + String.join(random.nextBoolean() ? ", " : ",\n  ", entries) + "}");
    } else {
      lines.add("properties:");
      for (String entry : entries) {
        if (random.nextInt(5) == 0) {
          lines.add(indent + "# keep: line " + lines.size());
        }
        lines.add(indent + entry + (random.nextInt(5) == 0 ? "  # why" : ""));
      }
    }
    if (random.nextBoolean()) {
      lines.add("owner:  keep");
    }
    String text = String.join("\n", lines) + (random.nextInt(5) == 0 ? "" : "\n");
    return random.nextInt(4) == 0 ? text.replace("\n", "\r\n") : text;
  }

  private String entry(Map.Entry<String, String> property, boolean flow, String indent) {
    String name = property.getKey();
    String value = quoted(property.getValue());
    // Each nest has a name of its own, since a repeated one would be a duplicate YAML key.
    if (random.nextInt(6) == 0 && name.endsWith("tasks")) {
      return flow || random.nextBoolean()
          ? "mapred: {map: {tasks: " + value + "}}"
          : "mapred:\n" + indent.repeat(2) + "map.tasks: " + value;
    }
    if (random.nextInt(6) == 0 && name.endsWith("split.minsize")) {
      return "mapreduce.input: {fileinputformat.split.minsize: " + value + "}";
    }
    return quoted(name) + ": " + value;
  }

  private String quoted(String text) {
    int style = text.matches("[\\w.+-]+") ? random.nextInt(8) : random.nextInt(2);
    return style == 0 ? '"' + text + '"' : style == 1 ? "'" + text + "'" : text;
  }
}
