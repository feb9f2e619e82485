package dev.splitlint.job;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.hadoop.Keys;
import dev.splitlint.splits.Api;
import dev.splitlint.splits.InputFormat;
import dev.splitlint.splits.JobClass;
import java.util.List;

/** Settles a job's version, API and input format from what it states. */
final class Choices {
  private static final String NEW_API_FLAG = "mapred.mapper.new-api";
  private static final List<String> DECIDING_KEYS =
      List.of(
          JobClass.MAPPER.keyOn(Api.MAPRED),
          JobClass.MAPPER.keyOn(Api.MAPREDUCE),
          JobClass.INPUT_FORMAT.keyOn(Api.MAPREDUCE),
          JobClass.INPUT_FORMAT.keyOn(Api.MAPRED));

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
    for (String key : DECIDING_KEYS) {
      if (conf.has(key)) {
        return Choice.known(Api.ofKey(key), "from " + key);
      }
    }
    Api ofFormat = Api.ofClass(requireNonNullElse(traits.format(), ""));
    if (ofFormat != null) {
      return Choice.known(ofFormat, "from the format's class");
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
    String key = JobClass.INPUT_FORMAT.keyOn(api);
    if (conf.has(key)) {
      return Choice.known(
          InputFormat.named(requireNonNullElse(conf.text(key), "").trim()), "from " + key);
    }
    return framework == Framework.MAPREDUCE
        ? Choice.assumed(InputFormat.TEXT, "the default")
        : Choice.assumed(InputFormat.UNKNOWN, "chosen by the tool that runs the job");
  }
}
