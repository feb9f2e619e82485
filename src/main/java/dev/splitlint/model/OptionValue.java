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
  private final @Nullable Number numeric;

  public OptionValue(Tree tree, Entry entry) {
    this.tree = tree;
    this.entry = entry;
    String text = entry.value() instanceof Scalar value ? value.text() : "";
    Number size = Quantities.size(text);
    this.numeric = size != null ? size : Values.fraction(text);
  }

  public String name() {
    return entry.name();
  }

  public @Nullable String text() {
    return entry.value() instanceof Scalar value && !value.isNull() ? value.text() : null;
  }

  /** A whole number, or a size in bytes. */
  public @Nullable Long number() {
    Number value = numeric();
    return value == null ? null : value.longValue();
  }

  public @Nullable Double decimal() {
    Number value = numeric();
    return value == null ? null : value.doubleValue();
  }

  private @Nullable Number numeric() {
    if (numeric == null && text() != null) {
      throw new SplitlintException(
          tree.span(entry), name() + " must be a number or a size, not " + text() + ".");
    }
    return numeric;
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
