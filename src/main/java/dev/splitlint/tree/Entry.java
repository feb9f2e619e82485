package dev.splitlint.tree;

/**
 * A key and its value. The offsets are the entry's own text, so where the value is an alias they
 * cover the alias and not what it names.
 */
public record Entry(Scalar key, Node value, int start, int valueStart, int end) {
  public String name() {
    return key.text();
  }
}
