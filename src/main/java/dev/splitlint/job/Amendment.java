package dev.splitlint.job;

import static java.util.Objects.requireNonNull;

import dev.splitlint.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One change to a job's properties.
 *
 * @param old the writing to change, or null to add one
 * @param name the name afterwards, or null to remove it
 * @param value the value afterwards, or null to keep it
 */
public record Amendment(@Nullable Property old, @Nullable String name, @Nullable String value) {
  /** Removes a setting under each spelling that its mapping gives it. */
  public static List<Amendment> removing(ResolvedJob job, Property property) {
    List<Amendment> removals = new ArrayList<>(1);
    for (Property writing : job.writingsBeside(property)) {
      removals.add(new Amendment(writing, null, null));
    }
    return removals;
  }

  /** Sets a key in the job itself, overriding what it merges or inherits. */
  public static Amendment setting(ResolvedJob job, String key, String value) {
    Property current = job.configuration().get(key);
    if (current != null && current.origin() == Origin.JOB) {
      return new Amendment(current, current.name(), value);
    }
    return new Amendment(null, KeySpelling.in(job, key), value);
  }

  void applyTo(List<Property> properties, Span jobSpan) {
    if (old == null) {
      properties.add(
          Property.of(
              requireNonNull(name),
              value,
              Origin.JOB,
              -1,
              Property.Force.NORMAL,
              Slot.readOnly(jobSpan)));
      return;
    }
    for (int index = 0; index < properties.size(); index++) {
      if (properties.get(index).isSameWritingAs(old)) {
        if (name == null) {
          properties.remove(index);
        } else {
          String newValue = value == null ? old.value() : value;
          properties.set(
              index,
              Property.of(name, newValue, old.origin(), old.scope(), old.force(), old.slot()));
        }
        return;
      }
    }
  }

  /** The change in words, such as {@code set mapred.map.tasks: 20}. */
  public String describe() {
    if (name == null) {
      return "remove " + requireNonNull(old).name();
    }
    return value == null
        ? "rename " + requireNonNull(old).name() + " to " + name
        : "set " + name + ": " + value;
  }

  public static String describe(List<Amendment> amendments) {
    StringJoiner words = new StringJoiner(" and ");
    amendments.forEach(amendment -> words.add(amendment.describe()));
    return words.toString();
  }
}
