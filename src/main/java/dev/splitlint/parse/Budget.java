package dev.splitlint.parse;

import dev.splitlint.source.Words;

/** Holds one file to the {@link Limits} on nesting and nodes while it is parsed. */
final class Budget {
  private int nodes;
  private int written;
  private int deepest;

  /** Counts one node at a depth. */
  void spend(int depth, int offset) throws ParseException {
    spend(1, depth, offset);
  }

  void spend(int count, int depth, int offset) throws ParseException {
    written += count;
    if (written > Limits.NODES) {
      throw ParseException.pastLimit(
          offset, "it holds more than " + Words.number(Limits.NODES) + " keys and values");
    }
    repeat(count, depth, offset);
  }

  /** Counts the nodes that an alias stands for. */
  void repeat(int count, int depth, int offset) throws ParseException {
    nodes += count;
    deepest = Math.max(deepest, depth);
    if (depth > Limits.NESTING) {
      throw ParseException.pastLimit(offset, "it is nested more than " + Limits.NESTING + " deep");
    }
    if (nodes > Limits.EXPANDED_NODES) {
      throw ParseException.pastLimit(
          offset,
          "it holds more than "
              + Words.number(Limits.EXPANDED_NODES)
              + " keys and values, aliases expanded");
    }
  }

  int spent() {
    return nodes;
  }

  /** The greatest depth reached since it was last set. */
  int deepest() {
    return deepest;
  }

  void setDeepest(int depth) {
    deepest = depth;
  }
}
