package dev.splitlint.splits;

import dev.splitlint.hadoop.Keys;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The three settings that steer the count. */
public enum Knob {
  GOAL(Keys.GOAL),
  MIN(Keys.MIN_SPLIT),
  MAX(Keys.MAX_SPLIT);

  private final String key;

  Knob(String key) {
    this.key = key;
  }

  public String key() {
    return key;
  }

  /** Whether Hadoop uses this setting when it cuts such a job's input. */
  private boolean steers(Api api, InputFormat format) {
    return switch (this) {
      case GOAL -> api == Api.MAPRED && format.cutsEachFile();
      case MIN -> format.cutsEachFile();
      case MAX ->
          format == InputFormat.COMBINE_TEXT || (api == Api.MAPREDUCE && format.cutsEachFile());
    };
  }

  /** Whether Hadoop parses it. The old API parses the goal whether the format wants it or not. */
  public boolean isParsed(Api api, InputFormat format) {
    return steers(api, format) || (this == GOAL && api == Api.MAPRED);
  }

  /** The knob with a current key name, or null. */
  public static @Nullable Knob ofKey(String key) {
    return switch (key) {
      case Keys.GOAL -> GOAL;
      case Keys.MIN_SPLIT -> MIN;
      case Keys.MAX_SPLIT -> MAX;
      default -> null;
    };
  }

  @Override
  public String toString() {
    return this == GOAL ? "goal" : name().toLowerCase(Locale.ROOT) + " split size";
  }
}
