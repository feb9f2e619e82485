package dev.splitlint.dialect;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.tree.Mapping;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Azkaban's flows: each node inherits the config of the flows round it. */
@AutoService(Dialect.class)
public final class Azkaban implements Dialect {
  @Override
  public void read(Mapping document, Reading reading) {
    boolean isFlow =
        document.mappingsAt("nodes").stream()
            .anyMatch(node -> node.at("name") != null && node.at("type") != null);
    if (isFlow) {
      node(document, null, reading);
    }
  }

  private static void node(Mapping node, @Nullable JobDraft flow, Reading reading) {
    List<Mapping> children = node.mappingsAt("nodes");
    String type = requireNonNullElse(node.textAt("type"), "");
    JobDraft job =
        reading
            .job(
                "azkaban",
                node.textAt("name"),
                node,
                children.isEmpty() ? Extent.FRAGMENT : Extent.DEFAULTS)
            .framework(frameworkOf(type))
            .fields(node)
            .inherit(flow)
            .settings(node.at("config"), "hadoop-inject.")
            .withOwnVariables();
    children.forEach(child -> node(child, job, reading));
  }

  private static Framework frameworkOf(String type) {
    if (type.startsWith("hive")) {
      return Framework.HIVE;
    }
    return type.startsWith("spark") || type.equals("noop") ? Framework.OTHER : Framework.MAPREDUCE;
  }
}
