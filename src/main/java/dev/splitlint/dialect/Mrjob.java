package dev.splitlint.dialect;

import com.google.auto.service.AutoService;
import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.job.Traits;
import dev.splitlint.splits.Api;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;

/** mrjob's config: each runner is a job, and all of them stream. */
@AutoService(Dialect.class)
public final class Mrjob implements Dialect {
  @Override
  public void read(Mapping document, Reading reading) {
    if (!(document.at("runners") instanceof Mapping runners)) {
      return;
    }
    for (Entry runner : runners.effectiveEntries()) {
      Node options = runner.value();
      String version = options.textAt("hadoop_version");
      // mrjob puts hadoop_extra_args after the jobconf on the command line, so they win.
      reading
          .job("mrjob", runner.name(), runner.key(), Extent.FRAGMENT)
          .framework(runner.name().equals("spark") ? Framework.OTHER : Framework.MAPREDUCE)
          .traits(Traits.of(version == null ? null : HadoopVersion.parse(version), Api.MAPRED))
          .settings(options.at("jobconf"))
          .arguments(options.at("hadoop_extra_args"));
    }
  }
}
