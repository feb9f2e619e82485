package dev.splitlint.dialect;

import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Sequence;

/**
 * Finds the jobs of one family of files. An implementation is annotated with {@code AutoService},
 * so no list of them is kept.
 */
public interface Dialect {
  /** Adds the jobs of this family that a document holds, if it holds any. */
  void read(Mapping document, Reading reading);

  /** The same for a document that is a list. */
  default void read(Sequence document, Reading reading) {}
}
