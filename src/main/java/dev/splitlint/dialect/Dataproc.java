package dev.splitlint.dialect;

import com.google.auto.service.AutoService;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Item;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Dataproc's workflow templates and cluster files: each step inherits from the cluster. */
@AutoService(Dialect.class)
public final class Dataproc implements Dialect {
  private static final String NAME = "dataproc";
  private static final Map<String, String> SNAKE_CASE = new ConcurrentHashMap<>();

  @Override
  public void read(Mapping document, Reading reading) {
    visit(document, reading);
  }

  /** Config Connector, Deployment Manager and request bodies each wrap a resource their own way. */
  private static void visit(Mapping resource, Reading reading) {
    Node managed = field(resource, "placement", "managedCluster", "config");
    Node properties = field(managed == null ? resource : managed, "softwareConfig", "properties");
    Set<String> parameters = parameters(resource);
    JobDraft cluster =
        properties == null || reading.isClaimed(properties)
            ? null
            : cluster(properties, parameters, reading);
    for (Mapping step : resource.mappingsAt("jobs")) {
      step(step, cluster, parameters, reading);
    }
    step(resource, cluster, parameters, reading);
    for (Entry entry : resource.entries()) {
      if (!(entry.value() instanceof Scalar)) {
        entry.value().mappingsAt().forEach(child -> visit(child, reading));
      }
    }
  }

  private static JobDraft cluster(Node properties, Set<String> parameters, Reading reading) {
    job(reading, "hive", properties, Extent.DEFAULTS)
        .framework(Framework.HIVE)
        .settings(properties, "hive:");
    job(reading, "spark", properties, Extent.DEFAULTS)
        .framework(Framework.OTHER)
        .settings(properties, "spark:spark.hadoop.");
    job(reading, "distcp", properties, Extent.DEFAULTS).settings(properties, "distcp:");
    return job(reading, "cluster", properties, Extent.DEFAULTS)
        .settings(properties, "core:", "hdfs:", "mapred:", "yarn:")
        .filledIn(property -> parameters.contains(property.name()));
  }

  /** The keys that a template's parameters replace, named as in {@code properties['key']}. */
  private static Set<String> parameters(Mapping template) {
    Set<String> keys = new HashSet<>();
    for (Mapping parameter : template.mappingsAt("parameters")) {
      if (parameter.at("fields") instanceof Sequence fields) {
        for (Item item : fields.items()) {
          String path = item.value().textAt();
          if (path != null && path.contains("properties['") && path.endsWith("']")) {
            String key = path.substring(0, path.length() - 2);
            keys.add(key.substring(Math.max(key.lastIndexOf('\''), key.lastIndexOf(':')) + 1));
          }
        }
      }
    }
    return keys;
  }

  private static void step(
      Mapping step, @Nullable JobDraft cluster, Set<String> parameters, Reading reading) {
    if (reading.isClaimed(step)) {
      return;
    }
    String name = field(step, "stepId") instanceof Scalar id ? id.text() : null;
    Node hadoop = field(step, "hadoopJob");
    Node hive = field(step, "hiveJob");
    if (hadoop instanceof Mapping) {
      reading.claim(step);
      JobDraft job =
          job(reading, name, step, Extent.FRAGMENT).certain().fields(step).inherit(cluster);
      job.settings(hadoop.at("properties"))
          .filledIn(property -> parameters.contains(property.name()))
          .arguments(hadoop.at("args"));
      if (field(hadoop, "mainJarFileUri") instanceof Scalar jar
          && GenericOptions.isStreaming(jar.text())) {
        job.streaming();
      }
    } else if (hive instanceof Mapping) {
      reading.claim(step);
      job(reading, name, step, Extent.FRAGMENT)
          .framework(Framework.HIVE)
          .fields(step)
          .inherit(cluster)
          .settings(hive.at("properties"))
          .filledIn(property -> parameters.contains(property.name()));
    }
  }

  private static JobDraft job(Reading reading, @Nullable String name, Node place, Extent extent) {
    return reading.job(NAME, name, place, extent).onlyStrings();
  }

  /** The API takes each field in camel case or in snake case. */
  private static @Nullable Node field(Node start, String... path) {
    Node node = start;
    for (int depth = 0; depth < path.length && node != null; depth++) {
      Node camel = node.at(path[depth]);
      node =
          camel != null
              ? camel
              : node.at(SNAKE_CASE.computeIfAbsent(path[depth], Dataproc::snakeCase));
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
