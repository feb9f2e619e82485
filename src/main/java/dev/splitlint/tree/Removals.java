package dev.splitlint.tree;

import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import java.util.BitSet;
import java.util.List;

/** The smallest edits that remove entries or items, and keep the comments among them. */
public final class Removals {
  private static final int LOOK_AHEAD = 1_000;

  private final SourceFile file;
  private final BitSet quoted;
  private final String text;
  private final boolean json;
  private final Comments comments;
  private final Typography typography;

  public Removals(Tree tree) {
    this.file = tree.file();
    this.quoted = tree.quoted();
    this.text = tree.file().text();
    this.json = tree.isJson();
    this.comments = new Comments(tree);
    this.typography = new Typography(tree);
  }

  public Edit remove(Mapping mapping, Entry entry) {
    List<Entry> entries = mapping.entries();
    int index = 0;
    while (entries.get(index).start() != entry.start()) {
      index++;
    }
    int previousEnd = index > 0 ? entries.get(index - 1).end() : -1;
    int nextStart = index + 1 < entries.size() ? entries.get(index + 1).start() : -1;
    return switch (mapping.layout()) {
      case XML -> removeKeepingComments(entry.start(), entry.end());
      case FLOW ->
          removeFromFlow(entry.start(), entry.end(), previousEnd, nextStart, mapping.end());
      case BLOCK ->
          entries.size() == 1
              ? empty(mapping, entry.start(), "{}")
              : removeKeepingComments(entry.start(), entry.end());
    };
  }

  /** Removes the items from {@code first} to {@code last}, both included. */
  public Edit remove(Sequence list, int first, int last) {
    List<Item> items = list.items();
    int start = items.get(first).start();
    int end = items.get(last).end();
    if (list.layout() == Layout.XML) {
      return removeKeepingComments(start, end);
    }
    if (list.layout() == Layout.FLOW) {
      int previousEnd = first > 0 ? items.get(first - 1).end() : -1;
      int nextStart = last + 1 < items.size() ? items.get(last + 1).start() : -1;
      return removeFromFlow(start, end, previousEnd, nextStart, list.end());
    }
    int dash = typography.dashBefore(list, first);
    return last - first + 1 == items.size()
        ? empty(list, dash, "[]")
        : removeKeepingComments(dash, end);
  }

  /** Whether a removal would let block text above it run on into a comment, or change its end. */
  public boolean disturbsBlockText(Edit edit) {
    if (edit.start() == edit.end() || quoted.get(edit.start())) {
      return false;
    }
    int last = edit.start() - 1;
    while (last > 0 && Character.isWhitespace(text.charAt(last))) {
      last--;
    }
    // Only text of several lines is quoted from the very start of its last line.
    if (last <= 0 || !quoted.get(last) || !quoted.get(file.lineStart(file.line(last)))) {
      return false;
    }
    String next =
        text.substring(last + 1, edit.start())
            + edit.text()
            + text.substring(edit.end(), Math.min(text.length(), edit.end() + LOOK_AHEAD));
    int headerEnd = quoted.previousClearBit(last) + 1;
    boolean keepsBlankLines =
        text.substring(file.lineStart(file.line(headerEnd)), headerEnd).contains("+");
    return !next.matches(
        keepsBlankLines ? "(?s) *+\\R(?: *+[^\\s#].*)?" : "(?s) *+\\R\\s*+(?:[^#].*)?");
  }

  /** Writes brackets in place of a block's content: on its key's line, if they can go there. */
  private Edit empty(Node block, int start, String brackets) {
    String kept = typography.commentsLeftBy(start, block.end());
    int colon = start - 1;
    while (colon >= 0 && Character.isWhitespace(text.charAt(colon))) {
      colon--;
    }
    boolean hasAnchorOrTag = block.start() < start;
    if (kept.isEmpty() && !hasAnchorOrTag && endsKey(colon)) {
      return new Edit(colon + 1, block.end(), " " + brackets);
    }
    // A list may stand level with its key, and the brackets that replace it may not.
    return new Edit(start, block.end(), (block instanceof Sequence ? " " : "") + brackets + kept);
  }

  private boolean endsKey(int offset) {
    return text.startsWith(":", offset)
        && comments.within(file.lineStart(file.line(offset)), offset).isEmpty();
  }

  private Edit removeFromFlow(int start, int end, int previousEnd, int nextStart, int closing) {
    int after = typography.skipBlanks(end);
    if (text.startsWith(",", after)) {
      return removeKeepingComments(start, after + 1);
    }
    int following = comments.find(',', end, nextStart >= 0 ? nextStart : closing);
    if (following >= 0) {
      return new Edit(
          start,
          following + 1,
          typography.commentsLeftBy(start, end).stripLeading() + text.substring(end, following));
    }
    if (previousEnd < 0) {
      return removeKeepingComments(start, end);
    }
    int comma = comments.find(',', previousEnd, start);
    String gap =
        text.substring(previousEnd, comma)
            + text.substring(comma + 1, start)
            + typography.commentsLeftBy(start, end);
    boolean endsLine = after == file.lineEnd(file.line(end));
    String kept = gap.isBlank() ? "" : endsLine ? gap.stripTrailing() : gap;
    // Joined with the removal of its neighbour, this would leave a comma that JSON forbids. Taking
    // in the bracket makes the two collide, so that they are made one after the other.
    return json
        ? new Edit(previousEnd, closing, kept + text.substring(end, closing))
        : new Edit(previousEnd, end, kept);
  }

  /** Removes text, and its lines too if nothing else is on them. */
  private Edit removeKeepingComments(int start, int end) {
    String kept = typography.commentsLeftBy(start, end).stripLeading();
    int after = typography.skipBlanks(end);
    int lastLine = file.line(end);
    if (!kept.isEmpty() || !typography.startsLine(start) || after != file.lineEnd(lastLine)) {
      boolean endsLine = after == file.lineEnd(lastLine);
      return new Edit(start, after, endsLine ? kept.stripTrailing() : kept);
    }
    int firstLine = file.line(start);
    if (lastLine == file.lineCount() && firstLine > 1) {
      return Edit.delete(file.lineEnd(firstLine - 1), after);
    }
    return Edit.delete(file.lineStart(firstLine), file.nextLineStart(lastLine));
  }
}
