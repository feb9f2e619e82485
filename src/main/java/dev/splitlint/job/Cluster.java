package dev.splitlint.job;

import dev.splitlint.hadoop.HadoopVersion;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What a team has said about its cluster: the version, and the settings that every job starts from.
 */
public final class Cluster {
  public static final Cluster UNKNOWN = new Cluster(null, List.of());

  private final @Nullable HadoopVersion version;
  private final List<Property> properties;
  private final Set<Path> files = new HashSet<>();
  private final Map<Integer, Configuration> byMajorVersion = new ConcurrentHashMap<>();

  public Cluster(@Nullable HadoopVersion version, List<Property> properties) {
    this.version = version;
    this.properties = properties;
    properties.forEach(property -> files.add(fileOf(property)));
  }

  public @Nullable HadoopVersion version() {
    return version;
  }

  /** The settings beneath a job. A site file that is itself being checked is not beneath itself. */
  @Nullable Configuration beneath(Path jobFile, HadoopVersion jobVersion) {
    if (properties.isEmpty()) {
      return null;
    }
    if (files.contains(jobFile)) {
      List<Property> others =
          properties.stream().filter(each -> !fileOf(each).equals(jobFile)).toList();
      return new Configuration(null, others, jobVersion);
    }
    return byMajorVersion.computeIfAbsent(
        jobVersion.major(), major -> new Configuration(null, properties, jobVersion));
  }

  private static Path fileOf(Property property) {
    return property.slot().span().file().path();
  }
}
