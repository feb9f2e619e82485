package dev.splitlint.source;

/** A stretch of a file's text; the end is exclusive. Columns count code points, from 1. */
public record Span(SourceFile file, int start, int end) {
  public int line() {
    return file.line(start);
  }

  public int column() {
    return file.column(start);
  }

  public int endLine() {
    return file.line(end);
  }

  public int endColumn() {
    return file.column(end);
  }

  /** The place as errors name it: {@code path:line}. */
  public String place() {
    return file.name() + ":" + line();
  }
}
