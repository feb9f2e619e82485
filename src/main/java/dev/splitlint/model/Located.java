package dev.splitlint.model;

import dev.splitlint.source.Span;

/** Something that a finding can point at. */
public interface Located {
  Span span();

  /** Names it in baselines and fingerprints, wherever its line moves. */
  String subject();
}
