package dev.splitlint.tree;

/** How a collection is written. */
public enum Layout {
  BLOCK,
  /** In brackets, as JSON is. */
  FLOW,
  /** As an element: children and {@code @attributes} are entries, and their names may repeat. */
  XML
}
