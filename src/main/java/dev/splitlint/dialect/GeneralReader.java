package dev.splitlint.dialect;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.job.Property;
import dev.splitlint.parse.Syntax;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Item;
import dev.splitlint.tree.Layout;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds Hadoop keys in whatever YAML or JSON no other reader has claimed. It assumes no API. */
final class GeneralReader {
  private static final String DIALECT = "general";
  private static final String SPARK_PREFIX = "spark.hadoop.";

  private final Reading reading;

  /** An alias leads to a node again, and once is enough. */
  private final Set<Node> visited = Collections.newSetFromMap(new IdentityHashMap<>());

  GeneralReader(Reading reading) {
    this.reading = reading;
  }

  void read(Node document) {
    if (!(document instanceof Mapping root && root.layout() == Layout.XML)) {
      visit(document, "");
    }
  }

  private void visit(Node node, String path) {
    if (node instanceof Mapping mapping && visited.add(node)) {
      visitMapping(mapping, path);
    } else if (node instanceof Sequence list && !reading.isClaimed(list) && visited.add(node)) {
      visitList(list, path);
    } else if (node instanceof Scalar text && mayHoldSettings(text) && visited.add(node)) {
      visitText(text, path);
    }
  }

  /** Even a mapping that another reader has taken settings from may hold a command. */
  private void visitMapping(Mapping mapping, String path) {
    boolean unread = !reading.isClaimed(mapping);
    if (unread && holdsKey(mapping, "")) {
      job(path, mapping, Extent.DEFAULTS).settings(mapping).filledIn(GeneralReader::describesKey);
    } else if (unread && holdsKey(mapping, SPARK_PREFIX)) {
      job(path, mapping, Extent.FRAGMENT)
          .framework(Framework.OTHER)
          .settings(mapping, SPARK_PREFIX);
    }
    for (Entry entry : mapping.entries()) {
      if (!(entry.value() instanceof Scalar text)
          || (mayHoldSettings(text) && Catalog.find(entry.name()) == null)) {
        visit(entry.value(), join(path, entry.name()));
      }
    }
  }

  private static boolean mayHoldSettings(Scalar scalar) {
    return scalar.style() != Scalar.Style.OPAQUE
        && (scalar.text().contains("-D")
            || scalar.text().contains("-jobconf")
            || scalar.text().contains("<configuration"));
  }

  /** A table of help texts or of renamed keys has Hadoop's names, but not its values. */
  private static boolean describesKey(Property property) {
    String value = String.valueOf(property.value());
    return Catalog.find(value) != null
        || (value.contains(" ") && value.matches("(?s)\\p{L}++ \\p{L}++ .*"));
  }

  private void visitList(Sequence list, String path) {
    if (list.items().stream().anyMatch(item -> PairProperties.namesHadoopKey(item.value()))) {
      PairProperties.listed(job(path, list, Extent.DEFAULTS), list);
    } else if (list.items().stream()
        .anyMatch(
            item ->
                item.value() instanceof Scalar text
                    && (text.text().startsWith("-D") || text.text().equals("-jobconf")))) {
      command(Argument.listed(list), list, path);
      return;
    }
    for (Item item : list.items()) {
      String name = item.value().textAt("name");
      visit(item.value(), name == null ? path : join(path, name));
    }
  }

  /** Prose may mention an option, so only a Hadoop command or a bare run of options is read. */
  private void visitText(Scalar text, String path) {
    Node xml =
        text.text().contains("<configuration") ? Syntax.xmlIn(reading.tree().file(), text) : null;
    if (xml != null && xml.at("configuration") instanceof Mapping site) {
      job(path, site, Extent.DEFAULTS).xml(site, "");
      return;
    }
    for (List<Argument> words : Argument.commands(reading.tree(), text)) {
      if (GenericOptions.launchesHadoop(GenericOptions.unwrapped(words))
          || (!words.isEmpty() && words.get(0).text().matches("-\\w.*"))) {
        command(words, text, path);
      }
    }
  }

  private void command(List<Argument> words, Node place, String path) {
    List<Argument> command = GenericOptions.unwrapped(words);
    if (GenericOptions.launchesHadoop(command)) {
      new GenericOptions(job(path, place, Extent.FRAGMENT), command).read(true);
    } else if (!isForJvm(words, path)) {
      new GenericOptions(job(path, place, Extent.FRAGMENT), words).read(false);
    }
  }

  /** The JVM's {@code -D} sets a system property, which is no setting of Hadoop's. */
  private static boolean isForJvm(List<Argument> words, String path) {
    String name = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return name.contains("java")
        || name.contains("jvm")
        || name.endsWith("opts")
        || words.stream()
            .anyMatch(word -> word.text().startsWith("-X") || word.text().equals("java"));
  }

  private JobDraft job(String path, Node place, Extent extent) {
    JobDraft job = reading.job(DIALECT, path.isEmpty() ? null : path, place, extent);
    return path.toLowerCase(Locale.ROOT).contains("hive") ? job.framework(Framework.HIVE) : job;
  }

  private static boolean holdsKey(Mapping mapping, String prefix) {
    for (Entry entry : mapping.entries()) {
      String name = entry.name();
      boolean hasValue = entry.value() instanceof Scalar || entry.value().at("value") != null;
      if (hasValue
          && name.startsWith(prefix)
          && Catalog.isHadoopKey(name.substring(prefix.length()))) {
        return true;
      }
    }
    return false;
  }

  private static String join(String path, String name) {
    return path.isEmpty() ? name : path + "." + name;
  }
}
