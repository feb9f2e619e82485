package dev.splitlint.dialect;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** EMR's configurations and steps, as the API, the CLI and CloudFormation write them. */
@AutoService(Dialect.class)
public final class Emr implements Dialect {
  private static final String NAME = "emr";

  /** The classifications that end up in a MapReduce job's configuration. */
  private static final Set<String> SITES =
      Set.of("core-site", "hdfs-site", "mapred-site", "yarn-site");

  @Override
  public void read(Mapping document, Reading reading) {
    new Walk(reading).all(document);
  }

  @Override
  public void read(Sequence document, Reading reading) {
    new Walk(reading).all(document);
  }

  private static final class Walk {
    private final Reading reading;
    private final Map<String, JobDraft> clustersByResource = new HashMap<>();
    private final List<Runnable> steps = new ArrayList<>();

    Walk(Reading reading) {
      this.reading = reading;
    }

    /** A CloudFormation step may come before the cluster that it names. */
    void all(Node document) {
      visit(document, null, null);
      steps.forEach(Runnable::run);
    }

    private void visit(Node node, @Nullable String resource, @Nullable JobDraft cluster) {
      if (node instanceof Sequence list && isConfigurations(list)) {
        configurations(list, resource, cluster);
      } else if (node instanceof Sequence list) {
        list.items().forEach(item -> visit(item.value(), resource, cluster));
      } else if (node instanceof Mapping mapping && isStep(mapping)) {
        steps.add(() -> step(mapping, resource, cluster));
      } else if (node instanceof Mapping mapping) {
        JobDraft enclosing =
            field(mapping, "Configurations") instanceof Sequence list && isConfigurations(list)
                ? configurations(list, resource, cluster)
                : cluster;
        for (Entry entry : mapping.entries()) {
          if (!(entry.value() instanceof Scalar)) {
            visit(
                entry.value(),
                entry.value().at("Type") == null ? resource : entry.name(),
                enclosing);
          }
        }
      }
    }

    private @Nullable JobDraft configurations(
        Sequence list, @Nullable String resource, @Nullable JobDraft parent) {
      if (reading.isClaimed(list)) {
        return parent;
      }
      String name = requireNonNullElse(resource, "cluster");
      JobDraft cluster = reading.job(NAME, name, list, Extent.DEFAULTS).inherit(parent);
      clustersByResource.putIfAbsent(name, cluster);
      classifications(list, cluster);
      return cluster;
    }

    private void classifications(Node list, JobDraft cluster) {
      reading.claim(list);
      for (Mapping item : list.mappingsAt()) {
        String classification = text(item, "Classification");
        Node named = field(item, "Properties");
        Node properties = named != null ? named : field(item, "ConfigurationProperties");
        if (SITES.contains(classification)) {
          cluster.settings(properties);
        } else if (properties != null) {
          reading
              .job(NAME, cluster.name() + "/" + classification, item, Extent.DEFAULTS)
              .framework(classification.contains("hive") ? Framework.HIVE : Framework.OTHER)
              .settings(properties, classification.equals("spark-defaults") ? "spark.hadoop." : "");
        }
        Node nested = field(item, "Configurations");
        if (nested != null) {
          classifications(nested, cluster);
        }
      }
    }

    private void step(Mapping step, @Nullable String resource, @Nullable JobDraft enclosing) {
      Node jarStep = requireNonNullElse(field(step, "HadoopJarStep"), step);
      String jar = text(jarStep, "Jar");
      String type = text(step, "Type").toUpperCase(Locale.ROOT);
      if (!(field(jarStep, "Args") instanceof Sequence list) || reading.isClaimed(list)) {
        return;
      }
      List<Argument> arguments = Argument.listed(list);
      boolean runsCommand = jar.contains("command-runner") || jar.contains("script-runner");
      boolean streams = type.equals("STREAMING") || GenericOptions.isStreaming(jar);
      if (runsCommand ? !GenericOptions.launchesHadoop(arguments) : (jar.isEmpty() && !streams)) {
        // Spark, Hive, Pig and shell steps have argument rules of their own.
        return;
      }
      String name = text(step, "Name");
      JobDraft job = reading.job(NAME, name.isEmpty() ? resource : name, step, Extent.FRAGMENT);
      job.certain()
          .fields(step)
          .inherit(enclosing != null ? enclosing : clusterNamedBy(step))
          .arguments(list);
      if (streams) {
        job.streaming();
      }
    }

    private @Nullable JobDraft clusterNamedBy(Mapping step) {
      String tagged = text(step, "JobFlowId");
      return clustersByResource.get(tagged.isEmpty() ? step.textAt("JobFlowId", "Ref") : tagged);
    }
  }

  private static boolean isConfigurations(Sequence list) {
    return !list.items().isEmpty()
        && !text(list.items().get(0).value(), "Classification").isEmpty();
  }

  private static boolean isStep(Mapping mapping) {
    return field(mapping, "HadoopJarStep") != null
        || (mapping.at("Args") != null
            && (mapping.at("Jar") != null || "STREAMING".equalsIgnoreCase(mapping.textAt("Type"))));
  }

  /** The SDKs spell the API's fields with a small first letter. */
  private static @Nullable Node field(Node node, String name) {
    if (node instanceof Mapping mapping) {
      for (Entry entry :
          mapping.merges().isEmpty() ? mapping.entries() : mapping.effectiveEntries()) {
        if (entry.name().equalsIgnoreCase(name)) {
          return entry.value();
        }
      }
    }
    return null;
  }

  private static String text(Node node, String name) {
    return field(node, name) instanceof Scalar scalar ? scalar.text() : "";
  }
}
