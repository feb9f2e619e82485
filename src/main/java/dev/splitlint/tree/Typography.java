package dev.splitlint.tree;

import dev.splitlint.source.SourceFile;
import java.util.function.Predicate;

/** How a file is quoted, indented and commented, so that an edit can match it. */
final class Typography {
  private final SourceFile file;
  private final String text;
  private final boolean json;
  private final Comments comments;

  Typography(Tree tree) {
    this.file = tree.file();
    this.text = tree.file().text();
    this.json = tree.isJson();
    this.comments = new Comments(tree);
  }

  String quote(Scalar.Style style, String value) {
    return json ? Quoting.asJson(style, value) : Quoting.as(style, value);
  }

  /** A {@code key: value} whose key is quoted as the model's is. */
  String entryLike(Entry model, String key, Scalar.Style style, String value) {
    return Quoting.as(model.key().style(), key) + ": " + quote(style, value);
  }

  /** The comments that outlive the removal of some text, each followed by a fresh line. */
  String commentsLeftBy(int start, int end) {
    return commentsBetween(start, end, comment -> !Comments.suppressesLine(comment));
  }

  String commentsBetween(int start, int end, Predicate<String> isKept) {
    boolean xml = text.startsWith("<", start) && text.startsWith(">", end - 1);
    StringBuilder kept = new StringBuilder();
    for (String comment : xml ? comments.xml(start, end) : comments.within(start, end)) {
      if (isKept.test(comment)) {
        kept.append(kept.isEmpty() ? " " : "").append(comment).append(newLineAt(start));
      }
    }
    return kept.toString();
  }

  int dashBefore(Sequence block, int index) {
    int from = index == 0 ? block.start() : block.items().get(index - 1).end();
    // An anchor or a tag on the list comes first, and may hold a dash of its own.
    int dash = comments.find('-', from, block.items().get(index).start());
    while (dash >= 0
        && dash + 1 < text.length()
        && !(Character.isWhitespace(text.charAt(dash + 1))
            && (dash == from || Character.isWhitespace(text.charAt(dash - 1))))) {
      dash = comments.find('-', dash + 1, block.items().get(index).start());
    }
    return dash;
  }

  String newLineIn(Mapping block) {
    return newLineAt(block.entries().get(0).start());
  }

  /** A line break and the indentation that leads to the same column as an offset. */
  String newLineAt(int offset) {
    String before = text.substring(file.lineStart(file.line(offset)), offset);
    return file.lineSeparator() + (before.isBlank() ? before : " ".repeat(before.length()));
  }

  boolean startsLine(int offset) {
    return skipBlanks(file.lineStart(file.line(offset))) >= offset;
  }

  int skipBlanks(int offset) {
    int at = offset;
    while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
      at++;
    }
    return at;
  }
}
