package dev.splitlint.dialect;

import com.google.auto.service.AutoService;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import org.jspecify.annotations.Nullable;

/** Dataproc's workflow templates and cluster files: each step inherits from the cluster. */
@AutoService(Dialect.class)
public final class Dataproc implements Dialect {
  private static final String NAME = "dataproc";

  @Override
  public void read(Mapping document, Reading reading) {
    Node managed = field(document, "placement", "managedCluster");
    Node properties =
        field(managed == null ? document : managed, "config", "softwareConfig", "properties");
    JobDraft cluster = null;
    if (properties != null) {
      cluster =
          reading
              .job(NAME, "cluster", properties, Extent.DEFAULTS)
              .settings(properties, "core:", "hdfs:", "mapred:", "yarn:");
      reading
          .job(NAME, "hive", properties, Extent.DEFAULTS)
          .framework(Framework.HIVE)
          .settings(properties, "hive:");
      reading
          .job(NAME, "spark", properties, Extent.DEFAULTS)
          .framework(Framework.OTHER)
          .settings(properties, "spark:spark.hadoop.");
    }
    for (Mapping step : document.mappingsAt("jobs")) {
      step(step, cluster, reading);
    }
  }

  private static void step(Mapping step, @Nullable JobDraft cluster, Reading reading) {
    String name = field(step, "stepId") instanceof Scalar id ? id.text() : null;
    Node hadoop = field(step, "hadoopJob");
    Node hive = field(step, "hiveJob");
    if (hadoop != null) {
      JobDraft job =
          reading.job(NAME, name, step, Extent.FRAGMENT).certain().fields(step).inherit(cluster);
      job.settings(hadoop.at("properties")).arguments(hadoop.at("args"));
      if (field(hadoop, "mainJarFileUri") instanceof Scalar jar
          && GenericOptions.isStreaming(jar.text())) {
        job.streaming();
      }
    } else if (hive != null) {
      reading
          .job(NAME, name, step, Extent.FRAGMENT)
          .framework(Framework.HIVE)
          .fields(step)
          .inherit(cluster)
          .settings(hive.at("properties"));
    }
  }

  /** The API takes each field in camel case or in snake case. */
  private static @Nullable Node field(Node start, String... path) {
    Node node = start;
    for (int depth = 0; depth < path.length && node != null; depth++) {
      Node camel = node.at(path[depth]);
      node = camel != null ? camel : node.at(snakeCase(path[depth]));
    }
    return node;
  }

  private static String snakeCase(String name) {
    StringBuilder snake = new StringBuilder();
    name.chars()
        .forEach(
            c ->
                snake
                    .append(Character.isUpperCase(c) ? "_" : "")
                    .appendCodePoint(Character.toLowerCase(c)));
    return snake.toString();
  }
}
