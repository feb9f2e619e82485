package dev.splitlint.model;

import static java.util.Objects.requireNonNull;

import dev.splitlint.hadoop.Keys;
import dev.splitlint.hadoop.ValueType;
import dev.splitlint.job.Configuration;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.job.Origin;
import dev.splitlint.job.Prediction;
import dev.splitlint.job.Property;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.job.StrayOption;
import dev.splitlint.job.Traits;
import dev.splitlint.splits.Api;
import dev.splitlint.splits.Formula;
import dev.splitlint.splits.InputFormat;
import dev.splitlint.splits.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Gathers all that rules see of one job. */
public final class Facts {
  /** The classes that are inserted as facts. */
  public static final List<Class<?>> TYPES =
      List.of(
          Job.class,
          Setting.class,
          Overridden.class,
          Input.class,
          Count.class,
          Formula.class,
          Expectation.class,
          Task.class,
          ClassKey.class,
          Field.class,
          LooseOption.class,
          Options.class);

  /** The other classes that a rule can name without an import. */
  public static final List<Class<?>> VOCABULARY =
      List.of(
          Report.class,
          Flag.class,
          Change.class,
          Plan.class,
          OptionValue.class,
          Task.Kind.class,
          ClassKey.Side.class,
          Api.class,
          InputFormat.class,
          Model.class,
          Origin.class,
          Extent.class,
          Framework.class,
          ValueType.class,
          Keys.class);

  private Facts() {}

  /** The job's facts; those of a type that is not {@code wanted} may be left out. */
  public static List<Object> of(Job job, List<Options> options, Set<Class<?>> wanted) {
    ResolvedJob resolved = job.resolved();
    List<Object> facts = new ArrayList<>();
    facts.add(job);
    addSettings(job, facts);
    addCounts(job, facts);
    Traits.Expected expected = resolved.spec().traits().expected();
    if (expected != null) {
      facts.add(new Expectation(job, expected));
    }
    if (job.framework() != Framework.OTHER && wanted.contains(Task.class)) {
      facts.add(job.mapTask());
      if (job.hasReducers()) {
        facts.add(new Task(job, Task.Kind.REDUCE));
      }
      facts.add(new Task(job, Task.Kind.MASTER));
    }
    if (wanted.contains(Field.class)) {
      facts.addAll(Field.allOf(job));
    }
    for (StrayOption stray : resolved.spec().strays()) {
      facts.add(new LooseOption(job, stray));
    }
    facts.addAll(options);
    return facts;
  }

  private static void addSettings(Job job, List<Object> facts) {
    Configuration configuration = job.resolved().configuration();
    for (Property property : job.resolved().spec().properties()) {
      if (!property.isOwn()) {
        continue;
      }
      Property winner = configuration.get(property.key());
      if (winner == null || !configuration.setsAnything(property)) {
        facts.add(new Setting(job, property));
      } else if (winner.isSameWritingAs(property)) {
        Setting setting = job.setting(property.key());
        facts.add(setting);
        ClassKey classKey = ClassKey.of(setting);
        if (classKey != null) {
          facts.add(classKey);
        }
      } else if (winner.scope() == property.scope()) {
        facts.add(new Overridden(new Setting(job, property), job.setting(property.key())));
      }
    }
  }

  private static void addCounts(Job job, List<Object> facts) {
    Input input = job.input();
    if (input == null) {
      return;
    }
    facts.add(input);
    Long maps = job.maps();
    if (maps != null) {
      facts.add(
          job.model() == Model.HADOOP
              ? new Count(job, input, maps)
              : requireNonNull(Prediction.formulaOf(job.resolved())));
    }
  }
}
