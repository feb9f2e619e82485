package dev.splitlint.lsp;

import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Offsets to and from the protocol's positions: lines and UTF-16 units, both from 0. */
final class Positions {
  private Positions() {}

  static Range rangeOf(Span span) {
    return new Range(at(span.file(), span.start()), at(span.file(), span.end()));
  }

  /** A position past the end of its line, or of the text, stands for that end. */
  static int offsetOf(SourceFile file, Position position) {
    if (position.getLine() >= file.lineCount()) {
      return file.text().length();
    }
    int line = Math.max(0, position.getLine()) + 1;
    int start = lineStart(file, line);
    return start + Math.max(0, Math.min(position.getCharacter(), file.lineEnd(line) - start));
  }

  private static Position at(SourceFile file, int offset) {
    int line = file.line(offset);
    return new Position(line - 1, offset - lineStart(file, line));
  }

  /** An editor that sends a byte order mark counts it too. */
  private static int lineStart(SourceFile file, int line) {
    return line == 1 ? 0 : file.lineStart(line);
  }
}
