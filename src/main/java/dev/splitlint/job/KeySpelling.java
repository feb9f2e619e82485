package dev.splitlint.job;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.hadoop.Key;
import dev.splitlint.splits.Knob;
import java.util.List;

/** Spells a key as a job's author would: with old names where the job uses old names. */
public final class KeySpelling {
  private static final HadoopVersion HADOOP_1 = new HadoopVersion(1, 2);

  private KeySpelling() {}

  public static String in(ResolvedJob job, String key) {
    Property current = job.configuration().get(key);
    if (current != null && current.origin() != Origin.CLUSTER) {
      return current.name();
    }
    return job.version().value().major() == 1 || job.prefersOldNames() ? oldNameOf(key) : key;
  }

  /** The name that Hadoop 1 reads, or the key itself if it has no other. */
  public static String oldNameOf(String key) {
    Key declared = Catalog.find(key);
    for (String name : declared == null ? List.<String>of() : declared.oldNames()) {
      if (Catalog.declaredIn(name, HADOOP_1)) {
        return name;
      }
    }
    return key;
  }

  /** The split settings decide if there are any, since advice stands next to them. */
  static boolean prefersOldNames(List<Property> properties) {
    int knobs = 0;
    int all = 0;
    for (Property property : properties) {
      Key declared = property.declared();
      if (declared != null && !declared.oldNames().isEmpty()) {
        int vote = property.name().equals(declared.name()) ? -1 : 1;
        all += vote;
        knobs += Knob.ofKey(declared.name()) == null ? 0 : vote;
      }
    }
    return knobs != 0 ? knobs > 0 : all > 0;
  }
}
