package dev.splitlint.model;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.hadoop.ValueType;
import dev.splitlint.hadoop.Values;
import dev.splitlint.hadoop.Variables;
import dev.splitlint.job.Amendment;
import dev.splitlint.job.Configuration;
import dev.splitlint.job.Extent;
import dev.splitlint.job.KeySpelling;
import dev.splitlint.job.Origin;
import dev.splitlint.job.Property;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.source.Secrets;
import dev.splitlint.source.Span;
import dev.splitlint.splits.Api;
import dev.splitlint.splits.Model;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Hadoop property of the job, with its value parsed as Hadoop parses it. */
public final class Setting implements Located, Premise {
  private final Job job;
  private final Property property;
  private final HadoopVersion version;
  private final ValueType type;
  private final boolean applies;
  private final Variables.Expansion expansion;
  private final @Nullable Object parsed;
  private @Nullable Long effect;

  Setting(Job job, Property property) {
    this.job = job;
    this.property = property;
    Configuration configuration = job.resolved().configuration();
    version = job.resolved().version().value();
    type = property.declared() == null ? ValueType.TEXT : property.declared().type();
    applies = property.origin() == Origin.DEFAULT || configuration.setsAnything(property);
    expansion = applies ? configuration.expand(property) : new Variables.Expansion(null, false);
    parsed = expansion.text() == null ? null : parse(expansion.text());
  }

  private @Nullable Object parse(String text) {
    return switch (type) {
      case INT, LONG, BYTES -> Values.wholeNumber(text, type, version);
      case FLOAT -> Values.fraction(text);
      case BOOLEAN -> Values.flag(text, version);
      case TEXT -> text;
    };
  }

  public Job job() {
    return job;
  }

  public String key() {
    return property.key();
  }

  public String name() {
    return property.name();
  }

  /** Whether this is a key, under any spelling, or matches a pattern with {@code *} in it. */
  public boolean is(String keyOrPattern) {
    if (keyOrPattern.contains("*")) {
      String regex = Pattern.quote(keyOrPattern).replace("*", "\\E.*\\Q");
      return name().matches(regex) || key().matches(regex);
    }
    return key().equals(Catalog.currentName(keyOrPattern));
  }

  public Origin origin() {
    return property.origin();
  }

  public boolean own() {
    return property.isOwn();
  }

  /** False for a writing that sets nothing: an empty XML value, or a new name on Hadoop 1. */
  public boolean applies() {
    return applies;
  }

  /** This setting if the job itself writes it, and otherwise the other. */
  public Setting or(Setting other) {
    return own() ? this : other;
  }

  public @Nullable String text() {
    return expansion.text();
  }

  public ValueType type() {
    return type;
  }

  /** The value of a whole-number key; for a key of no known type, what {@code getLong} gives. */
  public @Nullable Long number() {
    if (parsed instanceof String text) {
      return Values.wholeNumber(text, ValueType.LONG, version);
    }
    return parsed instanceof Long number ? number : null;
  }

  public @Nullable Double decimal() {
    if (parsed instanceof String text) {
      return Values.fraction(text);
    }
    return parsed instanceof Number number ? number.doubleValue() : null;
  }

  public @Nullable Boolean flag() {
    if (parsed instanceof String text) {
      return Values.flag(text, version);
    }
    return parsed instanceof Boolean flag ? flag : null;
  }

  public boolean unparsable() {
    return parsed == null && expansion.text() != null;
  }

  public boolean endless() {
    return expansion.endless();
  }

  /** Whether the value is one of some texts, once both are parsed as this key is. */
  public boolean isAnyOf(List<String> texts) {
    String own = text();
    return own != null
        && texts.stream()
            .anyMatch(
                text ->
                    text.strip().equals(own.strip())
                        || (parsed != null && parsed.equals(parse(text))));
  }

  /** Whether two writings of a key parse to the same; null if either is unknown. */
  public @Nullable Boolean agreesWith(@Nullable Setting other) {
    String theirs = other == null ? null : other.text();
    return (text() == null || theirs == null) ? null : isAnyOf(List.of(theirs));
  }

  /** For a codec key, the key that turns that compression on. */
  public @Nullable Setting switchedBy() {
    return switch (key()) {
      case "mapreduce.output.fileoutputformat.compress.codec",
          "mapreduce.map.output.compress.codec" ->
          job.setting(key().substring(0, key().lastIndexOf('.')));
      default -> null;
    };
  }

  public @Nullable String defaultText() {
    return property.declared() == null ? null : property.declared().defaultValue();
  }

  public boolean surelyParsed() {
    return KeyReaders.surelyParse(job, property);
  }

  public boolean declared() {
    return property.declared() != null && Catalog.declaredIn(name(), version);
  }

  public boolean obsolete() {
    return property.declared() != null && Catalog.obsoleteIn(name(), version);
  }

  public @Nullable String nearest() {
    String nearest = property.declared() == null ? Catalog.nearest(name()) : null;
    if (nearest == null) {
      return null;
    }
    String meant = ClassKey.meantBy(this, nearest);
    return version.major() == 1 ? KeySpelling.oldNameOf(meant) : meant;
  }

  /** The name that replaces a deprecated one, if the job's version of Hadoop knows that name. */
  public @Nullable String newName() {
    return !name().equals(key()) && version.major() > 1 && Catalog.declaredIn(key(), version)
        ? key()
        : null;
  }

  /** The name that Hadoop 1 reads, if the job runs there and this name is too new for it. */
  public @Nullable String oldName() {
    String old = property.isTooNewFor(version) ? KeySpelling.oldNameOf(key()) : name();
    return old.equals(name()) ? null : old;
  }

  public @Nullable Setting finalOnCluster() {
    Property cluster = job.resolved().configuration().onCluster(key());
    return cluster != null && cluster.force() == Property.Force.FINAL
        ? new Setting(job, cluster)
        : null;
  }

  /** How many maps it adds or takes away, on whichever possible API it matters most. */
  public @Nullable Long effect() {
    if (effect == null && job.model() == Model.HADOOP && text() != null && job.input() != null) {
      effect = measureEffect();
    }
    return effect;
  }

  private @Nullable Long measureEffect() {
    ResolvedJob with = job.resolved();
    ResolvedJob without = with.amended(Amendment.removing(with, property));
    long most = 0;
    for (Api api : with.possibleApis()) {
      Long before = with.mapsOn(api);
      Long after = without.mapsOn(api);
      if (before == null || after == null) {
        return null;
      }
      most = Math.max(most, Math.abs(before - after));
    }
    return most;
  }

  public Change set(Object value) {
    if (origin() == Origin.CLUSTER && property.force() == Property.Force.FINAL) {
      return job.advise("set " + name() + ": " + value + " in " + place());
    }
    Amendment amendment =
        origin() == Origin.JOB
            ? new Amendment(property, name(), value.toString())
            : Amendment.setting(job.resolved(), key(), value.toString());
    return Change.of(job.resolved(), List.of(amendment));
  }

  /**
   * Writes the value as Hadoop needs it, where it has one reading. That is safe unless Hadoop has
   * been falling back to a different default, as Hadoop 1 does for any value, so that the setting
   * would wake.
   */
  public Change respell() {
    String text = text();
    String intended =
        text != null && text.equals(property.value()) ? Intent.of(text, key(), type) : null;
    if (intended == null) {
      return job.advise(
          "write it as " + (type == ValueType.TEXT ? "a full class name" : type.expected()));
    }
    return Change.of(job.resolved(), List.of(new Amendment(property, name(), intended)))
        .safeIf(
            version.major() > 1 && (type != ValueType.BOOLEAN || intended.equals(defaultText())));
  }

  public Change rename(String newName) {
    Change change = Change.of(job.resolved(), List.of(new Amendment(property, newName, null)));
    // An old name that stands for several new ones cannot be renamed to just one of them.
    return Catalog.replacements(name()).size() > 1
        ? job.advise(
            "replace " + name() + " with " + String.join(" and ", Catalog.replacements(name())))
        : change;
  }

  public Change remove() {
    return origin() == Origin.CLUSTER
        ? job.advise("remove " + name() + " from " + place())
        : Change.of(job.resolved(), Amendment.removing(job.resolved(), property));
  }

  /** Where it is written, as {@code path:line}. */
  public String place() {
    return property.slot().span().place();
  }

  Property property() {
    return property;
  }

  @Override
  public @Nullable String assumption() {
    if (origin() != Origin.DEFAULT || job.extent() == Extent.WHOLE) {
      return null;
    }
    return "that " + name() + " is not set elsewhere";
  }

  /** A value that is written in another file is reported at the job. */
  @Override
  public Span span() {
    return origin() == Origin.CLUSTER ? job.span() : property.slot().span();
  }

  @Override
  public String subject() {
    return key();
  }

  /** The setting as written, {@code name: value}, unless its value is a secret or unknown. */
  @Override
  public String toString() {
    String value = property.value();
    if (value == null || Secrets.isSecretName(name())) {
      return name();
    }
    return name()
        + ": "
        + (value.isBlank() || !value.equals(value.strip()) ? '"' + value + '"' : value);
  }
}
