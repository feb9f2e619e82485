package dev.splitlint.hadoop;

import dev.splitlint.source.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells Hadoop's names from other software's by how they start. */
final class Namespaces {
  static final String OLD_ROOT = "mapred";
  static final String NEW_ROOT = "mapreduce";

  /** The first words under which near misses are looked for. */
  private static final List<String> ROOTS =
      List.of(NEW_ROOT, OLD_ROOT, "dfs", "yarn", "hadoop", "fs", "io", "ipc", "stream");

  /** The starts of other keys that only Hadoop has, unlike {@code user.name} or {@code ssl.*}. */
  private static final List<String> OTHER_STARTS =
      List.of(
          "distcp.",
          "ha.",
          "jobclient.",
          "map.output.",
          "net.topology.",
          "num.key.fields.",
          "reduce.output.",
          "security.",
          "tasktracker.",
          "textinputformat.",
          "topology.script.");

  /** Where users or vendors choose the next word, so a name can be right without being known. */
  private static final List<String> OPEN =
      List.of(
          "fs.AbstractFileSystem.",
          "fs.gs.",
          "fs.s3.",
          "fs.s3n.",
          "fs.s3a.bucket.",
          "fs.viewfs.",
          "hadoop.proxyuser.",
          "io.compression.codec.",
          "io.erasurecode.codec.",
          "mapred.queue.",
          "mapreduce.map.resource.",
          "mapreduce.outputcommitter.factory.scheme.",
          "mapreduce.reduce.resource.",
          "yarn.nodemanager.aux-services.",
          "yarn.resource-types.",
          "yarn.scheduler.capacity.root.");

  /** Keys of Amazon EMR and of Flink that are spelled almost like one of Hadoop's. */
  private static final List<String> LOOKALIKES =
      List.of(
          "mapred.job.jvm.num.tasks",
          "fs.s3a.access-key",
          "fs.s3a.secret-key",
          "fs.s3a.path-style-access");

  private Namespaces() {}

  /** Whether a key that Hadoop declares has a name that other software would not choose. */
  static boolean isHadoops(String key) {
    return rootOf(key) != null || startsWithAny(key, OTHER_STARTS);
  }

  /** Whether a name may be someone else's, however close it is to a key of Hadoop's. */
  static boolean isOpen(String name) {
    return startsWithAny(name, OPEN) || LOOKALIKES.contains(name);
  }

  /** The root that a dotted name starts with, in any letter case, or null if it has none. */
  static @Nullable String rootOf(String name) {
    if (name.indexOf('.') < 0) {
      return null;
    }
    int length = firstWordLength(name);
    for (String root : ROOTS) {
      if (root.length() == length && name.regionMatches(true, 0, root, 0, length)) {
        return root;
      }
    }
    // The other roots are too short for a typo to be told from another word.
    return name.startsWith("ma") && Math.abs(length - NEW_ROOT.length()) <= 1
        ? Spelling.nearest(name.substring(0, length), List.of(NEW_ROOT), 1)
        : null;
  }

  static int firstWordLength(String name) {
    int length = 0;
    while (length < name.length() && !isSeparator(name.charAt(length))) {
      length++;
    }
    return length;
  }

  static boolean isSeparator(char c) {
    return c == '.' || c == '_' || c == '-';
  }

  private static boolean startsWithAny(String name, List<String> starts) {
    for (String start : starts) {
      if (name.startsWith(start)) {
        return true;
      }
    }
    return false;
  }
}
