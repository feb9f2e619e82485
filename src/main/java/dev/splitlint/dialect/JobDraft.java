package dev.splitlint.dialect;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.job.JobSpec;
import dev.splitlint.job.Origin;
import dev.splitlint.job.Property;
import dev.splitlint.job.StrayOption;
import dev.splitlint.job.Traits;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Span;
import dev.splitlint.splits.Api;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A job that a reader is putting together. Sources are added weakest first. */
final class JobDraft {
  private final Reading reading;
  private final String dialect;
  private final String name;
  private final Span span;
  private final Extent extent;
  private final List<Property> properties = new ArrayList<>();
  private final List<StrayOption> strays = new ArrayList<>();
  private Framework framework = Framework.MAPREDUCE;
  private Traits traits = Traits.NONE;
  private Function<Map<String, String>, List<Edit>> appender = added -> List.of();
  private @Nullable Mapping fields;
  private boolean certain;
  private boolean onlyStrings;

  JobDraft(Reading reading, String dialect, String name, Span span, Extent extent) {
    this.reading = reading;
    this.dialect = dialect;
    this.name = name;
    this.span = span;
    this.extent = extent;
    this.certain = extent == Extent.WHOLE;
  }

  Reading reading() {
    return reading;
  }

  String name() {
    return name;
  }

  int start() {
    return span.start();
  }

  List<Property> properties() {
    return properties;
  }

  /** Takes on all that an enclosing flow or cluster sets. */
  JobDraft inherit(@Nullable JobDraft parent) {
    if (parent != null) {
      parent.properties.forEach(property -> properties.add(property.from(Origin.INHERITED)));
    }
    return this;
  }

  /** Reads a mapping of {@code key: value}. */
  JobDraft settings(@Nullable Node mapping) {
    return settings(mapping, "");
  }

  /** Reads the keys of a mapping that start with one of the tool's prefixes. */
  JobDraft settings(@Nullable Node node, String... prefixes) {
    if (node instanceof Mapping mapping) {
      MappingProperties.flat(this, mapping, List.of(prefixes));
    }
    return this;
  }

  /** Reads the {@code -D} options in the arguments of a Hadoop tool. */
  JobDraft arguments(@Nullable Node node) {
    if (node instanceof Sequence list) {
      reading.claim(list);
      new GenericOptions(this, Argument.listed(list)).read(true);
    }
    return this;
  }

  /** Reads the {@code <property>} elements whose names start with a prefix. */
  JobDraft xml(@Nullable Node node, String prefix) {
    if (node instanceof Mapping configuration) {
      PairProperties.xml(this, configuration, prefix);
    }
    return this;
  }

  JobDraft traits(Traits stated) {
    traits = stated.orElse(traits);
    return this;
  }

  JobDraft streaming() {
    return traits(Traits.of(null, Api.MAPRED));
  }

  JobDraft framework(Framework runner) {
    framework = runner;
    return this;
  }

  JobDraft fields(Mapping mapping) {
    fields = mapping;
    return this;
  }

  /** Counts it as a job even if it sets nothing, so that the config can give it input sizes. */
  JobDraft certain() {
    certain = true;
    return this;
  }

  /** For a tool whose settings are a map of strings. It holds for those that are read next. */
  JobDraft onlyStrings() {
    onlyStrings = true;
    return this;
  }

  boolean takesOnlyStrings() {
    return onlyStrings;
  }

  /** Makes unknown the values, among those read so far, that the tool replaces. */
  JobDraft filledIn(Predicate<Property> isReplaced) {
    properties.replaceAll(
        each ->
            each.value() != null && isReplaced.test(each)
                ? new Property(
                    each.name(),
                    each.declared(),
                    null,
                    each.origin(),
                    each.scope(),
                    each.force(),
                    each.slot())
                : each);
    return this;
  }

  /** For a tool that expands every variable itself, before Hadoop sees it. */
  JobDraft withOwnVariables() {
    return filledIn(property -> String.valueOf(property.value()).contains("${"));
  }

  void add(Property property) {
    properties.add(property);
  }

  void add(StrayOption stray) {
    strays.add(stray);
  }

  void appendWith(Function<Map<String, String>, List<Edit>> edits) {
    appender = edits;
  }

  boolean isJob() {
    return certain
        || !strays.isEmpty()
        || properties.stream().anyMatch(each -> Catalog.isHadoopKey(each.name()));
  }

  JobSpec build(String uniqueName) {
    if (extent != Extent.WHOLE) {
      // A key that is set to its own name waits for Maven, Spring or the like to fill it in.
      filledIn(property -> ("${" + property.name() + "}").equals(property.value()));
    }
    return new JobSpec(
        uniqueName,
        dialect,
        reading.tree(),
        span,
        extent,
        framework,
        traits,
        properties,
        appender,
        strays,
        fields);
  }
}
