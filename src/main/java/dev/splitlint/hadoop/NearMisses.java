package dev.splitlint.hadoop;

import dev.splitlint.source.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the key that an unknown name was meant to be. */
final class NearMisses {
  private NearMisses() {}

  static @Nullable String intended(String name, List<String> keys) {
    String swapped =
        name.startsWith("mapred.") ? "mapreduce" + name.substring("mapred".length()) : name;
    return Spelling.nearest(swapped, keys, 1);
  }
}
