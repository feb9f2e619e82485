package dev.splitlint.model;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.hadoop.Keys;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.job.Property;
import dev.splitlint.splits.InputFormat;
import dev.splitlint.splits.Knob;
import java.util.List;
import java.util.Set;

/** Which of Hadoop's parts read a key, and so whether a given job gets it parsed. */
final class KeyReaders {
  private static final List<String> DAEMONS_ONLY =
      List.of(
          "dfs.namenode.",
          "dfs.datanode.",
          "dfs.journalnode.",
          "dfs.balancer.",
          "dfs.federation.",
          "dfs.ha.",
          "yarn.nodemanager.",
          "yarn.resourcemanager.",
          "yarn.scheduler.",
          "yarn.timeline-service.",
          "mapreduce.jobhistory.");
  private static final List<String> SHUFFLE_ONLY =
      List.of("mapreduce.reduce.", "mapreduce.task.io.sort.", "mapreduce.map.sort.");

  /** {@code JobImpl.makeUberDecision} parses these for every job. */
  private static final Set<String> ALWAYS =
      Set.of("mapreduce.reduce.memory.mb", "mapreduce.reduce.cpu.vcores");

  private KeyReaders() {}

  static boolean surelyParse(Job job, Property property) {
    String key = property.key();
    HadoopVersion version = job.resolved().version().value();
    if (property.declared() != null
        && (!Catalog.declaredIn(property.name(), version) || Catalog.obsoleteIn(key, version))) {
      return false;
    }
    Knob knob = Knob.ofKey(key);
    if (knob != null) {
      // Hive and Spark choose their own formats, nearly always ones that cut files.
      InputFormat format = job.formatKnown() ? job.format() : InputFormat.TEXT;
      return job.framework() == Framework.HIVE
          || job.resolved().possibleApis().stream().allMatch(api -> knob.isParsed(api, format));
    }
    if (key.equals(Keys.MIN_PER_NODE) || key.equals(Keys.MIN_PER_RACK)) {
      return job.format() == InputFormat.COMBINE_TEXT || job.framework() == Framework.HIVE;
    }
    // Hadoop's own files leave such keys empty, and XML drops an empty value.
    if ("".equals(property.value())
        && property.declared() != null
        && property.declared().defaultValue() == null) {
      return false;
    }
    if (DAEMONS_ONLY.stream().anyMatch(key::startsWith)) {
      return job.extent() == Extent.DEFAULTS;
    }
    if (job.framework() == Framework.OTHER
        && (key.startsWith("mapreduce.map.") || key.startsWith("mapreduce.reduce."))) {
      return false;
    }
    return job.hasReducers()
        || ALWAYS.contains(key)
        || SHUFFLE_ONLY.stream().noneMatch(key::startsWith);
  }
}
