package dev.splitlint.dialect;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Item;
import dev.splitlint.tree.Layout;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Sequence;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Oozie's workflows: each action inherits the global configuration, and has a launcher job. */
@AutoService(Dialect.class)
public final class Oozie implements Dialect {
  private static final String NAME = "oozie";
  private static final String LAUNCHER = "oozie.launcher.";

  /** The two jobs that one {@code <configuration>} sets up. */
  private record Scope(JobDraft job, JobDraft launcher) {
    static Scope of(
        String name,
        Node place,
        Extent extent,
        @Nullable Node configuration,
        @Nullable Scope global,
        Reading reading) {

      JobDraft job =
          reading
              .job(NAME, name, place, extent)
              .inherit(global == null ? null : global.job)
              .xml(configuration, "");
      job.properties().removeIf(property -> property.name().startsWith(LAUNCHER));
      JobDraft launcher =
          reading
              .job(NAME, name + "/launcher", place, extent)
              .inherit(global == null ? null : global.launcher)
              .xml(configuration, LAUNCHER);
      return new Scope(job.withOwnVariables(), launcher.withOwnVariables());
    }
  }

  @Override
  public void read(Mapping document, Reading reading) {
    if (document.layout() != Layout.XML
        || !(document.at("workflow-app") instanceof Mapping workflow)) {
      return;
    }
    Node shared = workflow.at("global", "configuration");
    Scope global =
        shared == null ? null : Scope.of("global", shared, Extent.DEFAULTS, shared, null, reading);
    for (Entry action : workflow.entriesNamed("action")) {
      if (action.value() instanceof Mapping parts) {
        for (Entry part : parts.entries()) {
          if (part.value() instanceof Mapping body
              && !List.of("ok", "error").contains(part.name())) {
            action(parts, part.name(), body, global, reading);
          }
        }
      }
    }
  }

  private static void action(
      Mapping action, String type, Mapping body, @Nullable Scope global, Reading reading) {
    String name = requireNonNullElse(action.textAt("@name"), type);
    JobDraft job =
        Scope.of(name, action, Extent.FRAGMENT, body.at("configuration"), global, reading)
            .job
            .framework(frameworkOf(type));
    if (type.equals("map-reduce")) {
      job.certain();
    }
    if (body.at("streaming") != null) {
      job.streaming();
    }
    if (type.equals("java") || type.equals("distcp")) {
      List<Item> arguments =
          body.entriesNamed("arg").stream()
              .map(arg -> new Item(arg.value(), arg.start(), arg.end()))
              .toList();
      job.arguments(new Sequence(arguments, body.start(), body.end(), Layout.XML));
    }
  }

  private static Framework frameworkOf(String type) {
    if (type.startsWith("hive")) {
      return Framework.HIVE;
    }
    return List.of("map-reduce", "java", "pig", "sqoop", "distcp").contains(type)
        ? Framework.MAPREDUCE
        : Framework.OTHER;
  }
}
