package dev.splitlint.dialect;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.job.Traits;
import dev.splitlint.source.Spelling;
import dev.splitlint.splits.Api;
import dev.splitlint.splits.InputFormat;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.FieldReader;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the fields that describe a job, whether they stand in its own file or in the config. */
public final class TraitsReader {
  public static final List<String> FIELDS = List.of("hadoop", "api", "format", "input", "expect");
  public static final List<String> APIS = List.of("mapred", "mapreduce", "streaming");
  public static final List<String> FORMATS = List.of("text", "sequence", "combine-text");
  public static final List<String> BOUNDS = List.of("min", "max");

  private final FieldReader fields;

  public TraitsReader(FieldReader fields) {
    this.fields = fields;
  }

  public Traits read(Mapping job) {
    int problemsBefore = fields.problemCount();
    HadoopVersion version = version(fields, job.entry("hadoop"));
    String api = fields.choice(job.entry("api"), APIS);
    Api parsedApi = api == null ? null : api.equals("mapreduce") ? Api.MAPREDUCE : Api.MAPRED;
    String format = format(job.entry("format"), parsedApi);
    Entry input = job.entry("input");
    Traits.Inputs inputs = input == null ? null : new InputReader(fields).read(input);
    String uncountable =
        fields.problemCount() > problemsBefore ? "the job has an invalid field" : null;
    for (String name : List.of("hadoop", "api", "format")) {
      if (job.at(name) instanceof Scalar value && value.isTemplate()) {
        uncountable = name + " is filled in elsewhere";
      }
    }
    return new Traits(
        version, parsedApi, format, inputs, expected(job.entry("expect")), uncountable);
  }

  public static @Nullable HadoopVersion version(FieldReader fields, @Nullable Entry entry) {
    return fields.parsed(entry, HadoopVersion::parse, "1, 2, 3 or a full version such as 2.10.2");
  }

  /** Any other name is some InputFormat's, unless it is a slip away from one of ours. */
  private @Nullable String format(@Nullable Entry entry, @Nullable Api api) {
    String format = fields.text(entry);
    if (entry != null && entry.value() instanceof Scalar value && value.isTemplate()) {
      return value.text();
    }
    if (entry == null || format == null) {
      return null;
    }
    if (InputFormat.named(format) == InputFormat.UNKNOWN) {
      String meant =
          format.equalsIgnoreCase("combine")
              ? "combine-text"
              : Spelling.nearest(format, FORMATS, format.length() > 5 ? 2 : 1);
      if (meant != null) {
        fields.respell((Scalar) entry.value(), "format", meant);
      }
    } else if (api != null && Api.ofClass(format) == api.other()) {
      fields.reject(
          entry,
          "This format belongs to the " + api.other() + " API, and the job is on " + api + ".");
    }
    return format;
  }

  private Traits.@Nullable Expected expected(@Nullable Entry entry) {
    Mapping expect = fields.mapping(entry);
    if (expect == null) {
      return null;
    }
    fields.respellNearMisses(expect, List.of("maps"), unknown -> true);
    Entry maps = expect.entry("maps");
    if (maps == null) {
      return null;
    }
    Long min;
    Long max;
    if (maps.value() instanceof Mapping range) {
      fields.allowOnly(range, "field", BOUNDS);
      min = fields.count(range.entry("min"));
      max = fields.count(range.entry("max"));
    } else {
      min = fields.count(maps);
      max = min;
    }
    if (min != null && max != null && min > max) {
      fields.reject(maps, "The min of expect.maps is above its max.");
      return null;
    }
    return min == null && max == null
        ? null
        : new Traits.Expected(
            fields.tree().span(maps),
            requireNonNullElse(min, 0L),
            requireNonNullElse(max, Long.MAX_VALUE));
  }
}
