package dev.splitlint.filter;

import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code splitlint: ignore} comment.
 *
 * @param span the whole comment
 * @param firstLine with {@code lastLine}, the lines that it covers
 */
public record Suppression(
    Span span, List<String> rules, int rulesEnd, boolean wholeFile, int firstLine, int lastLine) {
  private static final String MARKER = "splitlint:";
  private static final String NO_CONTENT = "|#.*|<!--.*-->";

  /** Compiled only when a file has the marker. */
  private static final class Shape {
    static final Pattern COMMENT =
        Pattern.compile(
            "(?:(?<!\\S)(?:#++|//)|<!--)[ \\t]*+(?-i:splitlint:)[ \\t]*+ignore(-file)?\\b((?:[ \\t,]++\\w(?:\\w|-(?!-))*+)*+).*?(?:-->|$)",
            Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);
  }

  /** Finds the comments in a file, outside its {@code quoted} text. */
  public static List<Suppression> in(SourceFile file, BitSet quoted) {
    if (!file.text().contains(MARKER)) {
      return List.of();
    }
    List<Suppression> found = new ArrayList<>();
    Matcher comment =
        Shape.COMMENT.matcher(file.text()).region(file.contentStart(), file.text().length());
    while (comment.find()) {
      if (quoted.get(comment.start())) {
        continue;
      }
      List<String> rules =
          Pattern.compile("[\\w-]+")
              .matcher(comment.group(2))
              .results()
              .map(id -> id.group().toLowerCase(Locale.ROOT))
              .toList();
      Span span = file.span(comment.start(), comment.end());
      int line = span.line();
      int first = standsAlone(span) ? nextLineWithContent(file, line) : line;
      found.add(
          new Suppression(
              span,
              rules,
              comment.end(2),
              comment.group(1) != null,
              first,
              lastCovered(file, first)));
    }
    return found;
  }

  /** Names one more rule in the comment. */
  public Edit adding(String rule) {
    return Edit.insert(rulesEnd, (rules.isEmpty() ? " " : ", ") + rule);
  }

  /** Removes the comment, and its line if it stands alone. */
  Edit removal() {
    SourceFile file = span.file();
    int lineStart = file.lineStart(span.line());
    return standsAlone(span)
        ? Edit.delete(lineStart, file.nextLineStart(span.line()))
        : Edit.delete(
            lineStart + file.text().substring(lineStart, span.start()).stripTrailing().length(),
            span.end());
  }

  /**
   * A fix's edits, with this comment's removal if the given one removes the line that it covers.
   * Left behind, it would cover the next line.
   */
  List<Edit> goingWith(List<Edit> edits, Edit edit) {
    if (!removesCoveredLine(edit)) {
      return edits;
    }
    SourceFile file = span.file();
    List<Edit> widened = new ArrayList<>(edits);
    if (standsAlone(span)) {
      // The edit may have taken the comment's line end, as it does at the end of a file.
      widened.add(Edit.delete(removal().start(), Math.min(removal().end(), edit.start())));
    } else {
      int lineStart = file.lineStart(file.line(edit.start()));
      widened.set(edits.indexOf(edit), Edit.delete(lineStart, file.nextLineStart(span.line())));
    }
    return Edit.inTextOrder(widened);
  }

  private boolean removesCoveredLine(Edit edit) {
    SourceFile file = span.file();
    if (!edit.text().isBlank()) {
      return false;
    }
    if (!standsAlone(span)) {
      int lineStart = file.lineStart(file.line(edit.start()));
      return edit.end() == span.start()
          && file.text().substring(lineStart, edit.start()).isBlank()
          && file.text().substring(span.end(), file.lineEnd(span.line())).isBlank();
    }
    String line = textOf(file, firstLine);
    int start = file.text().indexOf(line, file.lineStart(firstLine));
    int removed = Math.min(edit.end() - start, line.length());
    return edit.start() >= span.end()
        && edit.start() <= start
        && removed > 0
        && line.substring(removed).matches(NO_CONTENT);
  }

  private static boolean standsAlone(Span span) {
    return textOf(span.file(), span.line()).length() <= span.end() - span.start();
  }

  private static int nextLineWithContent(SourceFile file, int line) {
    int next = Math.min(line + 1, file.lineCount());
    while (next < file.lineCount() && textOf(file, next).matches(NO_CONTENT)) {
      next++;
    }
    return next;
  }

  /** A property that opens on one line, in XML or as a bare -D, has its name on the next. */
  private static int lastCovered(SourceFile file, int line) {
    return textOf(file, line).matches("<property>.{0,200}(?<!</property>)|- [\"']?-D[\"']?")
        ? line + 1
        : line;
  }

  private static String textOf(SourceFile file, int line) {
    return file.text().substring(file.lineStart(line), file.lineEnd(line)).strip();
  }
}
