package dev.splitlint.model;

import dev.splitlint.job.Framework;
import dev.splitlint.source.Span;
import dev.splitlint.splits.Api;
import dev.splitlint.splits.JobClass;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A key that names one of the job's classes, and so belongs to one API. */
public final class ClassKey implements Located {
  /** The half of the job that uses a class, which {@code Job.setUseNewAPI} checks it against. */
  public enum Side {
    MAP,
    REDUCE,
    /** A partitioner or a reducer in a job that has no reducers. */
    UNUSED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Setting setting;
  private final JobClass named;

  private ClassKey(Setting setting, JobClass named) {
    this.setting = setting;
    this.named = named;
  }

  static @Nullable ClassKey of(Setting setting) {
    JobClass named = JobClass.namedBy(setting.key());
    return named == null || setting.job().framework() != Framework.MAPREDUCE
        ? null
        : new ClassKey(setting, named);
  }

  /** The key that a mistyped one was meant to be: a class has another on each API. */
  static String meantBy(Setting mistyped, String nearest) {
    JobClass named = JobClass.namedBy(nearest);
    if (named == null) {
      return nearest;
    }
    return mistyped.job().apiKnown()
        ? new ClassKey(mistyped, named).keyOfSide()
        : named.keyOn(Api.ofKey(mistyped.name()));
  }

  public Job job() {
    return setting.job();
  }

  public String name() {
    return setting.name();
  }

  public Api api() {
    return Api.ofKey(setting.key());
  }

  public Side side() {
    boolean reduces = job().hasReducers();
    return switch (named) {
      case INPUT_FORMAT, MAPPER -> Side.MAP;
      case PARTITIONER -> reduces ? Side.MAP : Side.UNUSED;
      case REDUCER -> reduces ? Side.REDUCE : Side.UNUSED;
      case OUTPUT_FORMAT ->
          job().reduces() == null ? Side.UNUSED : reduces ? Side.REDUCE : Side.MAP;
    };
  }

  public Api apiOfSide() {
    return side() == Side.REDUCE ? job().reduceApi() : job().api();
  }

  public String keyOfSide() {
    return named.keyOn(apiOfSide());
  }

  public Change remove() {
    return setting.remove();
  }

  @Override
  public Span span() {
    return setting.span();
  }

  @Override
  public String subject() {
    return setting.subject();
  }
}
