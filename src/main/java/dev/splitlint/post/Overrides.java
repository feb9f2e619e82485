package dev.splitlint.post;

import org.jspecify.annotations.Nullable;

/** Flags that win over the CI's variables. Each is null when it was not given. */
public record Overrides(
    @Nullable String apiUrl, @Nullable String repository, @Nullable Integer number) {
  public static final Overrides NONE = new Overrides(null, null, null);
}
