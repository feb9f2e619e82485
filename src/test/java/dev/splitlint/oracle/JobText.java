package dev.splitlint.oracle;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** A job file, read with none of splitlint's code, so that Hadoop can be handed the same job. */
final class JobText {
  private static final Map<String, String> SUFFIXES =
      Map.of(
          "gzip",
          ".gz",
          "bzip2",
          ".bz2",
          "snappy",
          ".snappy",
          "lz4",
          ".lz4",
          "zstd",
          ".zst",
          "deflate",
          ".deflate");

  private final Path folder;
  private final Map<String, Node> fields;

  JobText(String text, Path folder) {
    this.folder = folder;
    this.fields = fieldsOf(new Yaml().compose(new StringReader(text)));
  }

  static JobText read(Path file) {
    return new JobText(contentOf(file), file.getParent());
  }

  static String contentOf(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int hadoop() {
    return text(fields, "hadoop", "3").charAt(0) - '0';
  }

  /** Null if it is not stated. */
  String api() {
    String api = text(fields, "api", null);
    return "streaming".equals(api) ? "mapred" : api;
  }

  String format() {
    return text(fields, "format", "text");
  }

  /** Every writing, in order. */
  List<Map.Entry<String, String>> properties() {
    List<Map.Entry<String, String>> found = new ArrayList<>();
    collect("", fields.get("properties"), found);
    return found;
  }

  /** A job that states no input gets one small file. */
  List<InputFile> input() {
    Node input = fields.get("input");
    if (input == null) {
      return List.of(new InputFile("part", 1000, 0));
    }
    List<InputFile> files = new ArrayList<>();
    for (Node group : input instanceof SequenceNode list ? list.getValue() : List.of(input)) {
      addGroup(fieldsOf(group), files);
    }
    return files;
  }

  private void addGroup(Map<String, Node> group, List<InputFile> files) {
    long blockSize = size(group, "block_size");
    if (group.containsKey("listing")) {
      for (String line : contentOf(folder.resolve(text(group, "listing", ""))).lines().toList()) {
        String[] columns = line.split(" +", -1);
        String name = columns[7].substring(columns[7].lastIndexOf('/') + 1);
        files.add(new InputFile(name, Long.parseLong(columns[4]), blockSize));
      }
      return;
    }
    long count = Long.parseLong(text(group, "files", "1"));
    long total = size(group, "total_size") + count * size(group, "file_size");
    String suffix = SUFFIXES.getOrDefault(text(group, "codec", ""), "");
    for (long index = 0; index < count; index++) {
      long size = total / count + (index < total % count ? 1 : 0);
      files.add(new InputFile("part-" + files.size() + suffix, size, blockSize));
    }
  }

  private static long size(Map<String, Node> group, String field) {
    String[] words = text(group, field, "0").split(" ", -1);
    int power = words.length == 1 ? 0 : "KMGT".indexOf(words[1].charAt(0)) + 1;
    return Long.parseLong(words[0]) << (10 * power);
  }

  private static void collect(String stem, Node node, List<Map.Entry<String, String>> found) {
    if (node instanceof MappingNode mapping) {
      for (NodeTuple entry : mapping.getValue()) {
        collect(stem + "." + textOf(entry.getKeyNode()), entry.getValueNode(), found);
      }
    } else if (!stem.isEmpty()) {
      found.add(Map.entry(stem.substring(1), textOf(node)));
    }
  }

  private static Map<String, Node> fieldsOf(Node mapping) {
    return ((MappingNode) mapping)
        .getValue().stream()
            .collect(
                Collectors.toMap(entry -> textOf(entry.getKeyNode()), NodeTuple::getValueNode));
  }

  private static String text(Map<String, Node> fields, String name, String fallback) {
    return fields.containsKey(name) ? textOf(fields.get(name)) : fallback;
  }

  private static String textOf(Node scalar) {
    return ((ScalarNode) scalar).getValue();
  }
}
