package dev.splitlint.model;

import org.jspecify.annotations.Nullable;

/** Something that a finding can rest on, and that may only be assumed. */
public interface Premise {
  /** What has to be assumed, to follow the word "assumes"; null if nothing has. */
  @Nullable String assumption();
}
