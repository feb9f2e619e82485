package dev.splitlint.model;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.hadoop.Values;
import dev.splitlint.source.Quantities;
import dev.splitlint.source.SplitlintException;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.FieldReader;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Tree;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value of an option, or one entry of an option that is a mapping. */
public final class OptionValue {
  private final Tree tree;
  private final Entry entry;

  public OptionValue(Tree tree, Entry entry) {
    this.tree = tree;
    this.entry = entry;
  }

  public String name() {
    return entry.name();
  }

  public @Nullable String text() {
    return entry.value() instanceof Scalar value && !value.isNull() ? value.text() : null;
  }

  /** A whole number, or a size in bytes. */
  public @Nullable Long number() {
    Double decimal = decimal();
    String text = text();
    Long size = text == null ? null : Quantities.size(text);
    return size != null || decimal == null ? size : Long.valueOf(decimal.longValue());
  }

  public @Nullable Double decimal() {
    String text = text();
    if (text == null) {
      return null;
    }
    Long size = Quantities.size(text);
    Double decimal = size != null ? Double.valueOf(size.doubleValue()) : Values.fraction(text);
    if (decimal == null) {
      throw new SplitlintException(
          tree.span(entry), name() + " must be a number or a size, not " + text + ".");
    }
    return decimal;
  }

  /** The number in plain digits, as Hadoop takes it. */
  public String plain() {
    return BigDecimal.valueOf(requireNonNullElse(decimal(), 0.0))
        .stripTrailingZeros()
        .toPlainString();
  }

  /** The values of a list, or the one value. */
  public List<String> texts() {
    return new FieldReader(tree, new ArrayList<>()).texts(entry);
  }

  public List<OptionValue> entries() {
    return entry.value() instanceof Mapping mapping
        ? mapping.effectiveEntries().stream().map(inner -> new OptionValue(tree, inner)).toList()
        : List.of();
  }

  boolean isEmpty() {
    return texts().isEmpty() && entries().isEmpty();
  }
}
