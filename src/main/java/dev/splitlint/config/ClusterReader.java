package dev.splitlint.config;

import dev.splitlint.dialect.JobFinder;
import dev.splitlint.dialect.TraitsReader;
import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.job.Cluster;
import dev.splitlint.job.Origin;
import dev.splitlint.job.Property;
import dev.splitlint.job.Slot;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.parse.Syntax;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.FieldReader;
import dev.splitlint.tree.Mapping;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the cluster profile, whose numbers stand for the Hadoop keys of a site file. */
public final class ClusterReader {
  public static final List<String> FIELDS =
      List.of(
          "version",
          "block_size",
          "min_container_mb",
          "max_container_mb",
          "container_step_mb",
          "max_container_vcores",
          "site_files");

  private static final Map<String, String> COUNTS =
      Map.of(
          "min_container_mb", "yarn.scheduler.minimum-allocation-mb",
          "max_container_mb", "yarn.scheduler.maximum-allocation-mb",
          "container_step_mb", "yarn.scheduler.increment-allocation-mb",
          "max_container_vcores", "yarn.scheduler.maximum-allocation-vcores");

  private final FieldReader fields;
  private final List<Property> stated = new ArrayList<>();
  private @Nullable HadoopVersion version;
  private List<Path> siteFiles = List.of();

  ClusterReader(
      FieldReader fields, @Nullable Mapping profile, Function<Path, Optional<Path>> siteFileNow) {
    this.fields = fields;
    if (profile == null) {
      return;
    }
    fields.allowOnly(profile, "field", FIELDS);
    for (Entry entry : profile.effectiveEntries()) {
      String key = COUNTS.get(entry.name());
      if (key != null) {
        state(key, entry, fields.count(entry));
      } else if (entry.name().equals("block_size")) {
        // The old name is the one that every version reads.
        state("dfs.block.size", entry, fields.positiveSize(entry));
      } else if (entry.name().equals("version")) {
        version = TraitsReader.version(fields, entry);
      } else if (entry.name().equals("site_files")) {
        siteFiles =
            fields.paths(entry).stream().map(siteFileNow).flatMap(Optional::stream).toList();
      }
    }
  }

  List<Path> siteFiles() {
    return siteFiles;
  }

  /** Reads the site files in order. What the profile states itself wins over them. */
  Cluster load(SourceReader reader) {
    List<Property> properties = new ArrayList<>();
    for (Path file : siteFiles) {
      properties.addAll(JobFinder.siteProperties(Syntax.parseOrFail(reader.read(file))));
    }
    properties.addAll(stated);
    return new Cluster(version, properties);
  }

  private void state(String key, Entry entry, @Nullable Long value) {
    if (value != null) {
      Slot slot = Slot.readOnly(fields.tree().span(entry));
      stated.add(
          Property.of(key, value.toString(), Origin.CLUSTER, 0, Property.Force.NORMAL, slot));
    }
  }
}
