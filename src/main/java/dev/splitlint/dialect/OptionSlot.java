package dev.splitlint.dialect;

import dev.splitlint.job.Slot;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Span;
import dev.splitlint.tree.Additions;
import dev.splitlint.tree.Removals;
import dev.splitlint.tree.Sequence;
import dev.splitlint.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A property written as {@code -Dname=value}, or as {@code -D} and then {@code name=value}.
 *
 * @param flag the argument with the {@code -D}; in the first form it is {@code pair} too
 */
record OptionSlot(Tree tree, Argument flag, Argument pair, String name, String value)
    implements Slot {
  @Override
  public Span span() {
    int start = find(name, pair.start());
    if (start < 0) {
      return tree.file().span(pair.start(), pair.end());
    }
    int valueStart = find(value, start + name.length());
    return tree.file()
        .span(start, valueStart < 0 ? start + name.length() : valueStart + value.length());
  }

  @Override
  public List<Edit> rewrite(@Nullable String newName, @Nullable String newValue) {
    int start = find(name, pair.start());
    int valueStart = find(value, start + name.length() + 1);
    // The quoting is the shell's or YAML's, so a new value must need no more than the old one.
    boolean fits =
        newValue == null || (valueStart >= 0 && !value.isEmpty() && needsNoNewQuotes(newValue));
    if (start < 0 || !fits) {
      return List.of();
    }
    List<Edit> edits = new ArrayList<>();
    if (newName != null) {
      edits.add(new Edit(start, start + name.length(), newName));
    }
    if (newValue != null) {
      edits.add(new Edit(valueStart, valueStart + value.length(), newValue));
    }
    return edits;
  }

  @Override
  public List<Edit> remove() {
    if (flag.list() != null) {
      return List.of(new Removals(tree).remove(flag.list(), flag.index(), pair.index()));
    }
    String text = tree.file().text();
    boolean midLine =
        text.startsWith(" ", pair.end())
            && tree.file().line(flag.start()) == tree.file().line(pair.end());
    return flag.isPlaced() && pair.isPlaced() && midLine
        ? List.of(Edit.delete(flag.start(), pair.end() + 1))
        : List.of();
  }

  /** Moves the option in front of an earlier argument. */
  List<Edit> moveBefore(Argument earlier) {
    Sequence list = flag.list();
    if (list == null) {
      return List.of();
    }
    List<Edit> edits = new ArrayList<>(remove());
    edits.add(new Additions(tree).copyBefore(list, flag.index(), pair.index(), earlier.index()));
    return edits;
  }

  private boolean needsNoNewQuotes(String newValue) {
    return newValue
        .chars()
        .allMatch(
            c -> Character.isLetterOrDigit(c) || "._-".indexOf(c) >= 0 || value.indexOf(c) >= 0);
  }

  private int find(String text, int from) {
    if (!pair.isPlaced() || from < pair.start() || from > pair.end()) {
      return -1;
    }
    int found = tree.file().text().substring(from, pair.end()).indexOf(text);
    return found < 0 ? -1 : from + found;
  }
}
