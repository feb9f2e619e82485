package dev.splitlint.dialect;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Item;
import dev.splitlint.tree.Layout;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import java.util.List;
import java.util.Locale;

/** Finds Hadoop keys in whatever YAML or JSON no other reader has claimed. It assumes no API. */
final class GeneralReader {
  private static final String DIALECT = "general";
  private static final String SPARK_PREFIX = "spark.hadoop.";

  private final Reading reading;

  GeneralReader(Reading reading) {
    this.reading = reading;
  }

  void read(Node document) {
    if (!(document instanceof Mapping root && root.layout() == Layout.XML)) {
      visit(document, "");
    }
  }

  private void visit(Node node, String path) {
    if (reading.isClaimed(node)) {
      return;
    }
    if (node instanceof Mapping mapping) {
      visitMapping(mapping, path);
    } else if (node instanceof Sequence list) {
      visitList(list, path);
    } else if (node instanceof Scalar script && script.text().contains("-D")) {
      visitScript(script, path);
    }
  }

  private void visitMapping(Mapping mapping, String path) {
    // An alias leads here again, and once is enough.
    reading.claim(mapping);
    if (holdsKey(mapping, "")) {
      job(path, mapping, Extent.DEFAULTS).settings(mapping);
    } else if (holdsKey(mapping, SPARK_PREFIX)) {
      job(path, mapping, Extent.FRAGMENT)
          .framework(Framework.OTHER)
          .settings(mapping, SPARK_PREFIX);
    }
    for (Entry entry : mapping.entries()) {
      if (!(entry.value() instanceof Scalar text)
          || (text.text().contains("-D") && Catalog.find(entry.name()) == null)) {
        visit(entry.value(), join(path, entry.name()));
      }
    }
  }

  private void visitList(Sequence list, String path) {
    reading.claim(list);
    if (list.items().stream().anyMatch(item -> PairProperties.namesHadoopKey(item.value()))) {
      PairProperties.listed(job(path, list, Extent.DEFAULTS), list);
    } else if (list.items().stream()
        .anyMatch(item -> item.value() instanceof Scalar text && text.text().startsWith("-D"))) {
      command(Argument.listed(list), list, path);
      return;
    }
    for (Item item : list.items()) {
      String name = item.value().textAt("name");
      visit(item.value(), name == null ? path : join(path, name));
    }
  }

  /** Prose may mention an option, so only a Hadoop command or a bare run of options is read. */
  private void visitScript(Scalar script, String path) {
    reading.claim(script);
    if (script.style() == Scalar.Style.OPAQUE) {
      return;
    }
    for (List<Argument> words : Argument.commands(reading.tree(), script)) {
      if (GenericOptions.launchesHadoop(words)
          || (!words.isEmpty() && words.get(0).text().matches("-\\w.*"))) {
        command(words, script, path);
      }
    }
  }

  private void command(List<Argument> words, Node place, String path) {
    new GenericOptions(job(path, place, Extent.FRAGMENT), words)
        .read(GenericOptions.launchesHadoop(words));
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
