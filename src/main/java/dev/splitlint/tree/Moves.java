package dev.splitlint.tree;

import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import java.util.List;

/** The edits that take a nested entry out of its mapping, along with its comments. */
public final class Moves {
  private final Tree tree;
  private final SourceFile file;
  private final Comments comments;
  private final Typography typography;

  /** An entry, and the mapping that holds it. */
  public record Place(Mapping mapping, Entry entry) {}

  public Moves(Tree tree) {
    this.tree = tree;
    this.file = tree.file();
    this.comments = new Comments(tree);
    this.typography = new Typography(tree);
  }

  /** Removes an entry that has neighbours, and writes {@code key: value} before an outer one. */
  public List<Edit> hoist(Place from, Place outer, String key, Scalar.Style style, String value) {
    String written = typography.entryLike(outer.entry, key, style, value);
    String separator =
        outer.mapping.layout() == Layout.FLOW ? ", " : typography.newLineIn(outer.mapping);
    int start = outer.entry.start();
    int firstLine = firstLineOf(from.entry);
    int lineEnd = file.lineEnd(file.line(from.entry.end()));
    if (from.mapping.layout() != Layout.BLOCK) {
      // A suppression of a line that the entry shares can neither go with it nor stay.
      return comments.within(file.lineStart(firstLine), lineEnd).stream()
              .anyMatch(Comments::suppressesLine)
          ? List.of()
          : List.of(
              Edit.insert(start, written + separator),
              new Removals(tree).remove(from.mapping, from.entry));
    }
    StringBuilder moved = new StringBuilder();
    for (String comment : comments.within(file.lineStart(firstLine), from.entry.end())) {
      moved.append(comment).append(separator);
    }
    moved.append(written).append(file.text(), from.entry.end(), lineEnd).append(separator);
    return List.of(
        Edit.insert(start, moved.toString()), Edit.delete(file.lineEnd(firstLine - 1), lineEnd));
  }

  /** The line of the first comment that stands right above an entry, or else the entry's own. */
  private int firstLineOf(Entry entry) {
    int line = file.line(entry.start());
    while (line > 1 && isComment(line - 1)) {
      line--;
    }
    return line;
  }

  private boolean isComment(int line) {
    int first = typography.skipBlanks(file.lineStart(line));
    return !comments.within(first, first + 1).isEmpty();
  }
}
