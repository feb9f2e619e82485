package dev.splitlint.dialect;

import com.google.auto.service.AutoService;
import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.job.KeySpelling;
import dev.splitlint.job.Property;
import dev.splitlint.job.Traits;
import dev.splitlint.splits.Api;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import java.util.Comparator;
import java.util.Set;

/** mrjob's config: each runner is a job, and all of them stream. */
@AutoService(Dialect.class)
public final class Mrjob implements Dialect {
  private static final Set<String> WITHOUT_CONTAINERS = Set.of("spark", "local", "inline");

  @Override
  public void read(Mapping document, Reading reading) {
    if (!(document.at("runners") instanceof Mapping runners)) {
      return;
    }
    for (Entry runner : runners.effectiveEntries()) {
      Node options = runner.value();
      JobDraft job =
          reading
              .job("mrjob", runner.name(), runner.key(), Extent.FRAGMENT)
              .framework(
                  WITHOUT_CONTAINERS.contains(runner.name())
                      ? Framework.OTHER
                      : Framework.MAPREDUCE)
              .settings(options.at("jobconf"));
      // mrjob writes the jobconf sorted by name, and then hadoop_extra_args. The last one wins.
      job.properties().sort(Comparator.comparing(Property::name));
      String stated = options.textAt("hadoop_version");
      HadoopVersion version = stated == null ? null : HadoopVersion.parse(stated);
      if (version != null) {
        job.properties().replaceAll(property -> translated(property, version));
      }
      job.traits(Traits.of(version, Api.MAPRED)).arguments(options.at("hadoop_extra_args"));
    }
  }

  /** mrjob passes the names in jobconf as the stated version knows them. */
  private static Property translated(Property written, HadoopVersion version) {
    return written.isTooNewFor(version)
        ? Property.of(
            KeySpelling.oldNameOf(written.key()),
            written.value(),
            written.origin(),
            written.scope(),
            written.force(),
            written.slot())
        : written;
  }
}
