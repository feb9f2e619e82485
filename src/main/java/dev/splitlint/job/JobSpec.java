package dev.splitlint.job;

import dev.splitlint.source.Edit;
import dev.splitlint.source.Span;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A job as a reader found it, in the same terms for every dialect.
 *
 * @param span where findings about the job as a whole point
 * @param properties the weakest first
 * @param appender the edits that add properties, by name; none if there is no place for them
 * @param fields the mapping that holds the team's own fields, if any
 */
public record JobSpec(
    String name,
    String dialect,
    Tree tree,
    Span span,
    Extent extent,
    Framework framework,
    Traits traits,
    List<Property> properties,
    Function<Map<String, String>, List<Edit>> appender,
    List<StrayOption> strays,
    @Nullable Mapping fields) {

  public JobSpec withTraits(Traits newTraits) {
    return new JobSpec(
        name,
        dialect,
        tree,
        span,
        extent,
        framework,
        newTraits,
        properties,
        appender,
        strays,
        fields);
  }

  JobSpec withProperties(List<Property> changed) {
    return new JobSpec(
        name, dialect, tree, span, extent, framework, traits, changed, appender, strays, fields);
  }

  /** A place for a finding. What the config says of a job is reported at the job. */
  public Span inFile(Span place) {
    return place.file().path().equals(tree.file().path()) ? place : span;
  }
}
