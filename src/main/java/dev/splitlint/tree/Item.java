package dev.splitlint.tree;

/** A member of a list, with the offsets of its own text. */
public record Item(Node value, int start, int end) {}
