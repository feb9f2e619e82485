package dev.splitlint.tree;

import java.util.List;

/** A list. */
public record Sequence(List<Item> items, int start, int end, Layout layout) implements Node {}
