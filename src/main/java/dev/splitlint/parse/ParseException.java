package dev.splitlint.parse;

import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;

/** A file is not well formed, or is past a limit. */
public final class ParseException extends Exception {
  private static final long serialVersionUID = 1L;

  private final int offset;
  private final boolean pastLimit;

  private ParseException(int offset, String message, boolean pastLimit) {
    super(message);
    this.offset = offset;
    this.pastLimit = pastLimit;
  }

  static ParseException malformed(int offset, String message) {
    return new ParseException(offset, message, false);
  }

  static ParseException pastLimit(int offset, String message) {
    return new ParseException(offset, message, true);
  }

  /** The character at fault. */
  public Span spanIn(SourceFile file) {
    int start = Math.max(file.contentStart(), Math.min(offset, file.text().length()));
    boolean atLineEnd = start >= file.lineEnd(file.line(start));
    return file.span(start, atLineEnd ? start : file.text().offsetByCodePoints(start, 1));
  }

  public boolean isPastLimit() {
    return pastLimit;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
