package dev.splitlint.report;

import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The fewest whole lines, and at least one, that a fix's edits change. */
final class LineChange {
  private final SourceFile file;
  private final List<Edit> edits;
  private final int ownFirst;
  private final int ownLast;
  private final Deque<String> after;
  private int first;
  private int last;

  /** Takes the place of a finding, and the edits of its fix in text order. */
  LineChange(Span own, List<Edit> edits) {
    this.file = own.file();
    this.edits = edits;
    ownFirst = own.line();
    ownLast = Suggestion.lastLine(own);
    first = Math.min(ownFirst, file.line(edits.get(0).start()));
    last = Math.max(ownLast, file.line(edits.get(edits.size() - 1).end()));
    if (last > first && file.lineStart(last) == file.text().length()) {
      last--; // What follows the final line break is not a line that a diff has.
    }
    after = new ArrayDeque<>(editedText().lines().toList());
    // An insertion has to replace some neighbour, and the finding's own is the one to keep.
    trimUnchanged(ownFirst, ownLast);
    trimUnchanged(last, first);
  }

  int first() {
    return first;
  }

  int last() {
    return last;
  }

  List<String> after() {
    return List.copyOf(after);
  }

  boolean holdsSecret() {
    return file.secrets().within(file, file.lineStart(first), file.lineEnd(last));
  }

  /** YAML takes a lone carriage return for a line break, and git does not. */
  boolean isMisnumberedForGit() {
    String text = file.text();
    int end = file.nextLineStart(last);
    for (int at = text.indexOf('\r'); at >= 0 && at < end; at = text.indexOf('\r', at + 1)) {
      if (!text.startsWith("\n", at + 1)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the new lines carry text, beyond a bare key, from a line that is not the finding's. */
  boolean quotesOtherLines() {
    return keepsText(joinsItsKey() ? first + 1 : first, Math.min(last, ownFirst - 1))
        || keepsText(Math.max(first, ownLast + 1), last);
  }

  /** An emptied block moves up beside its key, whose line has no value to give away. */
  private boolean joinsItsKey() {
    Edit edit = edits.get(0);
    return file.line(edit.start()) == first
        && file.line(edit.end()) >= ownFirst
        && before(first).matches("[ -]*+[\\w.-]++: *+");
  }

  private boolean keepsText(int fromLine, int toLine) {
    if (fromLine > toLine) {
      return false;
    }
    for (int at = file.lineStart(fromLine); at < file.lineEnd(toLine); at++) {
      if (!Character.isWhitespace(file.text().charAt(at)) && !isReplaced(at)) {
        return true;
      }
    }
    return false;
  }

  private boolean isReplaced(int offset) {
    return edits.stream().anyMatch(edit -> edit.start() <= offset && offset < edit.end());
  }

  private String editedText() {
    int start = file.lineStart(first);
    List<Edit> shifted = new ArrayList<>();
    for (Edit edit : edits) {
      // An edit may start before a byte order mark, which is part of no line.
      shifted.add(
          new Edit(
              Math.max(0, edit.start() - start), Math.max(0, edit.end() - start), edit.text()));
    }
    return Edit.apply(file.text().substring(start, file.nextLineStart(last)), shifted);
  }

  private void trimUnchanged(int highestFirst, int lowestLast) {
    while (last > Math.max(first, lowestLast) && before(last).equals(after.peekLast())) {
      after.removeLast();
      last--;
    }
    while (first < Math.min(last, highestFirst) && before(first).equals(after.peekFirst())) {
      after.removeFirst();
      first++;
    }
  }

  private String before(int line) {
    return file.text().substring(file.lineStart(line), file.lineEnd(line));
  }
}
