package dev.splitlint.lint;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where compiled team rules are kept: the user's cache folder, never the linted repository. */
public final class CacheFolder {
  private CacheFolder() {}

  /** Null if the environment names no home. */
  public static @Nullable Path of(Map<String, String> environment) {
    Path cache = Path.of(environment.getOrDefault("XDG_CACHE_HOME", ""));
    if (!cache.isAbsolute()) {
      cache = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".cache");
    }
    return cache.isAbsolute() ? cache.resolve("splitlint").resolve("rules") : null;
  }
}
