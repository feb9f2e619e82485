package dev.splitlint.model;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.hadoop.Key;
import dev.splitlint.hadoop.Keys;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.job.KeySpelling;
import dev.splitlint.job.Origin;
import dev.splitlint.job.Property;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.job.Slot;
import dev.splitlint.source.Span;
import dev.splitlint.splits.Api;
import dev.splitlint.splits.InputFormat;
import dev.splitlint.splits.JobClass;
import dev.splitlint.splits.Model;
import dev.splitlint.splits.Planner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The job being checked. There is exactly one, and all other facts are its own. */
public final class Job implements Located, Premise {
  private final ResolvedJob resolved;
  private final Model model;
  private final Map<String, Setting> settings = new HashMap<>();
  private final @Nullable Input input;
  private @Nullable Task mapTask;

  public Job(ResolvedJob resolved, Model model) {
    this.resolved = resolved;
    this.model = model;
    this.input = Input.of(resolved);
  }

  ResolvedJob resolved() {
    return resolved;
  }

  public String name() {
    return resolved.spec().name();
  }

  public String file() {
    return span().file().name();
  }

  public String dialect() {
    return resolved.spec().dialect();
  }

  public Extent extent() {
    return resolved.spec().extent();
  }

  public Framework framework() {
    return resolved.framework();
  }

  public Model model() {
    return model;
  }

  public int hadoop() {
    return resolved.version().value().major();
  }

  public boolean hadoopKnown() {
    return resolved.version().known();
  }

  public Api api() {
    return resolved.api().value();
  }

  public boolean apiKnown() {
    return resolved.api().known();
  }

  /** A job on the new API may still have an old reducer, as {@code Job.setUseNewAPI} allows. */
  public Api reduceApi() {
    Boolean flag = setting("mapred.reducer.new-api").flag();
    boolean isNew =
        flag != null ? flag : (isSubmittedAsNew() && !sets(JobClass.REDUCER.keyOn(Api.MAPRED)));
    return isNew ? Api.MAPREDUCE : Api.MAPRED;
  }

  /** {@code Job.submit} takes an old mapper with a new reducer too; {@code JobClient} does not. */
  private boolean isSubmittedAsNew() {
    return api() == Api.MAPREDUCE
        || (resolved.spec().traits().api() == null
            && (sets(JobClass.REDUCER.keyOn(Api.MAPREDUCE))
                || sets(JobClass.OUTPUT_FORMAT.keyOn(Api.MAPREDUCE))));
  }

  public InputFormat format() {
    return resolved.format().value();
  }

  public boolean formatKnown() {
    return resolved.format().known();
  }

  public @Nullable Long maps() {
    return resolved.maps(model);
  }

  public @Nullable Long reduces() {
    return setting(Keys.REDUCES).number();
  }

  public boolean hasReducers() {
    Long reduces = reduces();
    return reduces != null && reduces != 0;
  }

  /** Whether MapReduce sorts and shuffles for this job. */
  public boolean shuffles() {
    return framework() != Framework.OTHER && hasReducers();
  }

  public boolean localRunner() {
    return resolved.usesLocalRunner();
  }

  public @Nullable Input input() {
    return input;
  }

  public Task mapTask() {
    if (mapTask == null) {
      mapTask = new Task(this, Task.Kind.MAP);
    }
    return mapTask;
  }

  /** The value that the job gets for a key under any spelling, be it only Hadoop's default. */
  public Setting setting(String name) {
    Setting setting = settings.get(name);
    if (setting == null) {
      Property property = resolved.configuration().get(Catalog.currentName(name));
      setting = new Setting(this, property != null ? property : defaultOf(name));
      settings.put(name, setting);
    }
    return setting;
  }

  private Property defaultOf(String name) {
    Key declared = Catalog.find(name);
    String value = declared == null ? null : declared.defaultValue();
    String spelling = declared == null ? name : KeySpelling.in(resolved, declared.name());
    return new Property(
        spelling,
        declared,
        value,
        Origin.DEFAULT,
        -1,
        Property.Force.NORMAL,
        Slot.readOnly(span()));
  }

  /** Whether the job, what it inherits or its cluster sets a key under any spelling. */
  public boolean sets(String name) {
    return resolved.configuration().has(Catalog.currentName(name));
  }

  public @Nullable Field field(String name) {
    return Field.allOf(this).stream()
        .filter(field -> field.name().equals(name))
        .findFirst()
        .orElse(null);
  }

  public Change set(String name, Object value) {
    return setting(name).set(value);
  }

  /** A fix that a person has to make. */
  public Change advise(String title) {
    return new Change(title, List.of(), null);
  }

  /** Null if the count is unknown or is that already, or {@code maps} is below 1. */
  public @Nullable Plan plan(long maps) {
    return maps < 1 ? null : planBetween(maps, maps);
  }

  /** Aims at the end of a range that is nearer to today's count. */
  public @Nullable Plan planBetween(long min, long max) {
    long today = requireNonNullElse(resolved.prediction().count().maps(), min);
    return Plan.of(resolved, new Planner.Target(Math.max(min, Math.min(max, today)), min, max));
  }

  /** An assumed API, or the input format of a job that the file shows only a part of. */
  @Override
  public @Nullable String assumption() {
    String api = apiKnown() ? null : "the " + api() + " API";
    if (formatKnown() || extent() == Extent.WHOLE) {
      return api;
    }
    return api == null ? "text input" : api + " and text input";
  }

  @Override
  public Span span() {
    return resolved.spec().span();
  }

  @Override
  public String subject() {
    return "job";
  }

  @Override
  public String toString() {
    return name();
  }
}
