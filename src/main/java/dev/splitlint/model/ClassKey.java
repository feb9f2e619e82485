package dev.splitlint.model;

import dev.splitlint.job.Framework;
import dev.splitlint.source.Span;
import dev.splitlint.splits.Api;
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
  private final Side side;

  private ClassKey(Setting setting, Side side) {
    this.setting = setting;
    this.side = side;
  }

  static @Nullable ClassKey of(Setting setting) {
    Job job = setting.job();
    Side side =
        switch (setting.key()) {
          case "mapred.input.format.class",
              "mapreduce.job.inputformat.class",
              "mapred.mapper.class",
              "mapreduce.job.map.class" ->
              Side.MAP;
          case "mapred.partitioner.class", "mapreduce.job.partitioner.class" ->
              job.hasReducers() ? Side.MAP : Side.UNUSED;
          case "mapred.reducer.class", "mapreduce.job.reduce.class" ->
              job.hasReducers() ? Side.REDUCE : Side.UNUSED;
          case "mapred.output.format.class", "mapreduce.job.outputformat.class" ->
              job.reduces() == null ? Side.UNUSED : job.hasReducers() ? Side.REDUCE : Side.MAP;
          default -> null;
        };
    return side == null || job.framework() != Framework.MAPREDUCE
        ? null
        : new ClassKey(setting, side);
  }

  public Job job() {
    return setting.job();
  }

  public String name() {
    return setting.name();
  }

  public Api api() {
    return setting.key().startsWith("mapred.") ? Api.MAPRED : Api.MAPREDUCE;
  }

  public Side side() {
    return side;
  }

  public Api apiOfSide() {
    return side == Side.REDUCE ? job().reduceApi() : job().api();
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
