package dev.splitlint.job;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.hadoop.Keys;
import dev.splitlint.splits.Api;
import dev.splitlint.splits.InputFormat;
import java.util.List;

/** Settles a job's version, API and input format from what it states. */
final class Choices {
  private static final String NEW_API_FLAG = "mapred.mapper.new-api";
  private static final String OLD_FORMAT = "mapred.input.format.class";
  private static final String NEW_FORMAT = "mapreduce.job.inputformat.class";

  private Choices() {}

  static Choice<HadoopVersion> version(Traits traits, Cluster cluster) {
    if (traits.version() != null) {
      return Choice.known(traits.version(), "stated");
    }
    return cluster.version() != null
        ? Choice.known(cluster.version(), "from the cluster profile")
        : Choice.assumed(HadoopVersion.LATEST, "assumed");
  }

  /** Follows {@code Job.setUseNewAPI} as far as the class keys go. */
  static Choice<Api> api(Traits traits, Configuration conf) {
    if (traits.api() != null) {
      return Choice.known(traits.api(), "stated");
    }
    if (conf.text(NEW_API_FLAG) != null) {
      return Choice.known(
          conf.isTrue(NEW_API_FLAG) ? Api.MAPREDUCE : Api.MAPRED, "from " + NEW_API_FLAG);
    }
    for (String key :
        List.of("mapred.mapper.class", "mapreduce.job.map.class", NEW_FORMAT, OLD_FORMAT)) {
      if (conf.has(key)) {
        return Choice.known(key.startsWith("mapred.") ? Api.MAPRED : Api.MAPREDUCE, "from " + key);
      }
    }
    String format = requireNonNullElse(traits.format(), "");
    if (format.startsWith("org.apache.hadoop.mapred")) {
      boolean old = format.startsWith("org.apache.hadoop.mapred.");
      return Choice.known(old ? Api.MAPRED : Api.MAPREDUCE, "from the format's class");
    }
    return conf.has(Keys.MAX_SPLIT) && !conf.has(Keys.GOAL)
        ? Choice.assumed(Api.MAPREDUCE, "assumed, since a max split size is set and no goal is")
        : Choice.assumed(Api.MAPRED, "assumed");
  }

  static Choice<InputFormat> format(
      Traits traits, Framework framework, Api api, Configuration conf) {
    if (traits.format() != null) {
      return Choice.known(InputFormat.named(traits.format()), "stated");
    }
    String key = api == Api.MAPRED ? OLD_FORMAT : NEW_FORMAT;
    if (conf.has(key)) {
      return Choice.known(
          InputFormat.named(requireNonNullElse(conf.text(key), "").trim()), "from " + key);
    }
    return framework == Framework.MAPREDUCE
        ? Choice.assumed(InputFormat.TEXT, "the default")
        : Choice.assumed(InputFormat.UNKNOWN, "chosen by the tool that runs the job");
  }
}
