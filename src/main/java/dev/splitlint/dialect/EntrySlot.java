package dev.splitlint.dialect;

import dev.splitlint.job.Slot;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Span;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Moves;
import dev.splitlint.tree.Removals;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Tree;
import dev.splitlint.tree.TreeEditor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A property written as {@code key: value} or {@code key: {value: v}}.
 *
 * @param prefix the start of the key that belongs to the tool, not to Hadoop
 * @param parent the entry that this one is nested in, as {@code tasks} is in {@code mapred.map}
 * @param onlyStrings whether the tool refuses a value that YAML reads as a number or a flag
 */
record EntrySlot(
    Tree tree,
    Mapping mapping,
    Entry entry,
    String prefix,
    @Nullable EntrySlot parent,
    boolean onlyStrings)
    implements Slot {
  String name() {
    String own = entry.name().substring(prefix.length()).trim();
    return parent == null ? own : parent.name() + "." + own;
  }

  Entry valueEntry() {
    Entry inner = entry.value() instanceof Mapping wrapper ? wrapper.entry("value") : null;
    return inner == null ? entry : inner;
  }

  @Override
  public Span span() {
    return entry.value() instanceof Scalar ? tree.span(entry) : tree.span(entry.key());
  }

  @Override
  public List<Edit> rewrite(@Nullable String name, @Nullable String value) {
    TreeEditor editor = new TreeEditor(tree);
    String stem = parent == null ? "" : parent.name() + ".";
    if (name != null && !name.startsWith(stem)) {
      return moveToTop(name, value);
    }
    List<Edit> edits = new ArrayList<>();
    if (name != null) {
      edits.add(editor.replace(entry.key(), prefix + name.substring(stem.length())));
    }
    if (value != null) {
      edits.add(
          onlyStrings
              ? editor.replaceWithString(valueEntry(), value)
              : editor.replaceValue(valueEntry(), value));
    }
    return edits;
  }

  @Override
  public List<Edit> remove() {
    EntrySlot whole = outermostAlone();
    return List.of(new Removals(tree).remove(whole.mapping, whole.entry));
  }

  /** A nested key whose new name has another stem becomes a dotted key at the top. */
  private List<Edit> moveToTop(String name, @Nullable String value) {
    if (!(entry.value() instanceof Scalar old)) {
      return List.of();
    }
    EntrySlot top = this;
    while (top.parent != null) {
      top = top.parent;
    }
    String text = value == null ? old.text() : value;
    EntrySlot whole = outermostAlone();
    return whole.parent == null
        ? List.of(new TreeEditor(tree).replaceEntry(top.entry, name, old.style(), text))
        : new Moves(tree).hoist(whole.place(), top.place(), name, old.style(), text);
  }

  private Moves.Place place() {
    return new Moves.Place(mapping, entry);
  }

  /** The outermost entry that holds nothing but this property. */
  private EntrySlot outermostAlone() {
    return parent != null && mapping.entries().size() == 1 ? parent.outermostAlone() : this;
  }
}
