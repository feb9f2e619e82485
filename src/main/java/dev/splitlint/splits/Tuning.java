package dev.splitlint.splits;

import org.jspecify.annotations.Nullable;

/** A value for each {@link Knob}, or null where it is not set. */
public record Tuning(@Nullable Long goal, @Nullable Long min, @Nullable Long max) {
  public @Nullable Long get(Knob knob) {
    return switch (knob) {
      case GOAL -> goal;
      case MIN -> min;
      case MAX -> max;
    };
  }

  public Tuning with(Knob knob, @Nullable Long value) {
    return new Tuning(
        knob == Knob.GOAL ? value : goal,
        knob == Knob.MIN ? value : min,
        knob == Knob.MAX ? value : max);
  }
}
