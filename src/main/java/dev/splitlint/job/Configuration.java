package dev.splitlint.job;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.hadoop.Values;
import dev.splitlint.hadoop.Variables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The value that wins for each key, as Hadoop's {@code Configuration} settles it. */
public final class Configuration {
  private final @Nullable Configuration beneath;
  private final HadoopVersion version;
  private final Map<String, Property> winners = new HashMap<>();

  Configuration(@Nullable Configuration beneath, List<Property> properties, HadoopVersion version) {
    this.beneath = beneath;
    this.version = version;
    for (Property property : properties) {
      if (setsAnything(property) && !isBlockedBy(winners.get(property.key()), property)) {
        winners.put(property.key(), property);
      }
    }
  }

  public boolean setsAnything(Property property) {
    return property.force() != Property.Force.BLANK && !property.isTooNewFor(version);
  }

  /** A final entry blocks later XML of its own level. It does not block a job, in the client. */
  private static boolean isBlockedBy(@Nullable Property earlier, Property later) {
    return earlier != null
        && earlier.force() == Property.Force.FINAL
        && earlier.origin() == later.origin();
  }

  /** The property that wins for a key's current name. */
  public @Nullable Property get(String key) {
    Property property = winners.get(key);
    return property != null || beneath == null ? property : beneath.get(key);
  }

  public boolean has(String key) {
    return get(key) != null;
  }

  /** What the cluster alone says of a key. */
  public @Nullable Property onCluster(String key) {
    return beneath == null ? null : beneath.get(key);
  }

  /** A property's value with its variables expanded. */
  public Variables.Expansion expand(Property property) {
    String value = property.value();
    return value == null
        ? new Variables.Expansion(null, false)
        : Variables.expand(value, this::rawValue);
  }

  /** A key's expanded value; null if it is not set, or cannot be known. */
  public @Nullable String text(String key) {
    Property property = get(key);
    return property == null ? null : expand(property).text();
  }

  boolean isTrue(String key) {
    String text = text(key);
    return text != null && Boolean.TRUE.equals(Values.flag(text, version));
  }

  private @Nullable String rawValue(String name) {
    Property property = get(Catalog.currentName(name));
    return property == null ? null : property.value();
  }
}
