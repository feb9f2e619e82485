package dev.splitlint.hadoop;

import java.util.List;

/** Tells Hadoop's names from other software's by how they start. */
final class Namespaces {
  private static final List<String> OWN =
      List.of("mapred.", "mapreduce.", "yarn.", "dfs.", "hadoop.", "fs.", "io.", "ipc.", "stream.");

  private Namespaces() {}

  static boolean resemblesHadoop(String name) {
    for (String prefix : OWN) {
      if (name.regionMatches(true, 0, prefix, 0, prefix.length())) {
        return true;
      }
    }
    return false;
  }
}
