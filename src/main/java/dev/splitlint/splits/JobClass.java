package dev.splitlint.splits;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class that a job names, with its key on each API. Neither key is the other's alias. */
public enum JobClass {
  INPUT_FORMAT("mapred.input.format.class", "mapreduce.job.inputformat.class"),
  MAPPER("mapred.mapper.class", "mapreduce.job.map.class"),
  PARTITIONER("mapred.partitioner.class", "mapreduce.job.partitioner.class"),
  REDUCER("mapred.reducer.class", "mapreduce.job.reduce.class"),
  OUTPUT_FORMAT("mapred.output.format.class", "mapreduce.job.outputformat.class");

  private static final List<JobClass> ALL = List.of(values());

  private final String onOldApi;
  private final String onNewApi;

  JobClass(String onOldApi, String onNewApi) {
    this.onOldApi = onOldApi;
    this.onNewApi = onNewApi;
  }

  /** The class that a key names, if any. */
  public static @Nullable JobClass namedBy(String key) {
    if (key.endsWith(".class")) {
      for (JobClass each : ALL) {
        if (each.onOldApi.equals(key) || each.onNewApi.equals(key)) {
          return each;
        }
      }
    }
    return null;
  }

  public String keyOn(Api api) {
    return api == Api.MAPRED ? onOldApi : onNewApi;
  }
}
