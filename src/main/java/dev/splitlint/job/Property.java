package dev.splitlint.job;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.hadoop.Key;
import dev.splitlint.hadoop.Keys;
import org.jspecify.annotations.Nullable;

/**
 * One writing of a Hadoop setting.
 *
 * @param name as written, without any prefix of the tool that passes it on
 * @param declared what Hadoop knows of that name, if anything
 * @param value null if a template or a tag hides it
 * @param scope the same for properties that are written in one mapping or list
 */
public record Property(
    String name,
    @Nullable Key declared,
    @Nullable String value,
    Origin origin,
    int scope,
    Force force,
    Slot slot) {

  /** How a writing bears on the others. */
  public enum Force {
    NORMAL,
    /** Blocks later XML entries. */
    FINAL,
    /** Sets nothing, as an empty XML value does. */
    BLANK
  }

  public static Property of(
      String name, @Nullable String value, Origin origin, int scope, Force force, Slot slot) {
    return new Property(name, Catalog.find(name), value, origin, scope, force, slot);
  }

  /** The setting's current name, which all its spellings share. */
  public String key() {
    return declared == null ? name : declared.name();
  }

  /** Whether it is written in the job, directly or through a merge key. */
  public boolean isOwn() {
    return origin == Origin.JOB || origin == Origin.MERGED;
  }

  /** Hadoop 1 knows nothing of the names that replaced its own. */
  public boolean isTooNewFor(HadoopVersion version) {
    return version.major() == 1
        && declared != null
        && !declared.oldNames().isEmpty()
        // Its CombineFileInputFormat alone reads the new name of the max split size.
        && (!Catalog.declaredIn(name, version) || name.equals(Keys.MAX_SPLIT));
  }

  public boolean isSameWritingAs(Property other) {
    return origin == other.origin
        && slot.span().start() == other.slot.span().start()
        && name.equals(other.name);
  }

  public Property from(Origin newOrigin) {
    return new Property(name, declared, value, newOrigin, scope, force, slot);
  }
}
