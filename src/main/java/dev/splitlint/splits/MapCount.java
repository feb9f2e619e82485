package dev.splitlint.splits;

import org.jspecify.annotations.Nullable;

/**
 * How many maps a job gets.
 *
 * @param maps null if that is unknown, or Hadoop throws
 * @param reason why there is no number; otherwise empty
 */
public record MapCount(@Nullable Long maps, boolean crashes, String reason) {
  public static MapCount of(long maps) {
    return new MapCount(maps, false, "");
  }

  public static MapCount unknown(String reason) {
    return new MapCount(null, false, reason);
  }

  public static MapCount crash(String reason) {
    return new MapCount(null, true, reason);
  }
}
