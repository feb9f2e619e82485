package dev.splitlint.job;

import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.input.InputSpec;
import dev.splitlint.source.Span;
import dev.splitlint.splits.Api;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is stated about a job besides its properties. Null means not stated.
 *
 * @param format one of splitlint's names, or a class name
 * @param uncountable why no count can be given, such as a template in one of these fields
 */
public record Traits(
    @Nullable HadoopVersion version,
    @Nullable Api api,
    @Nullable String format,
    @Nullable Inputs input,
    @Nullable Expected expected,
    @Nullable String uncountable) {
  public static final Traits NONE = new Traits(null, null, null, null, null, null);

  /** The groups under {@code input}. */
  public record Inputs(Span span, List<InputSpec> groups) {}

  /** The range under {@code expect.maps}. */
  public record Expected(Span span, long min, long max) {
    public boolean isMetBy(@Nullable Long maps) {
      return maps != null && min <= maps && maps <= max;
    }
  }

  public static Traits of(@Nullable HadoopVersion version, @Nullable Api api) {
    return new Traits(version, api, null, null, null, null);
  }

  /** Takes from another source whatever is not stated here. */
  public Traits orElse(Traits other) {
    return new Traits(
        version != null ? version : other.version,
        api != null ? api : other.api,
        format != null ? format : other.format,
        input != null ? input : other.input,
        expected != null ? expected : other.expected,
        uncountable != null ? uncountable : other.uncountable);
  }

  public static Traits uncountable(String reason) {
    return new Traits(null, null, null, null, null, reason);
  }

  /** Whether a change to a file can change the input's sizes. */
  public boolean dependsOn(Path file) {
    return input != null && input.groups.stream().anyMatch(group -> group.dependsOn(file));
  }
}
