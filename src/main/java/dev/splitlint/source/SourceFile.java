package dev.splitlint.source;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A file's text, exactly as stored: a byte order mark and line ends stay in it. Places are offsets
 * into that text, and become lines and columns only at the edge.
 */
public final class SourceFile {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private final Path path;
  private final String name;
  private final String text;
  private volatile int @Nullable [] lineStarts;
  private volatile @Nullable Secrets secrets;

  /**
   * Wraps text that has been read.
   *
   * @param path where the file is, absolute and normalised
   * @param name the path as the user is shown it, with forward slashes
   */
  public SourceFile(Path path, String name, String text) {
    this.path = path;
    this.name = name;
    this.text = text;
  }

  public Path path() {
    return path;
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  /** The last part of the path, such as {@code daily.yaml}. */
  public String fileName() {
    return String.valueOf(path.getFileName());
  }

  /** A path with forward slashes, as names, patterns and git have it on every system. */
  public static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** A file's name without its extension. */
  public static String stemOf(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot > 0 ? fileName.substring(0, dot) : fileName;
  }

  public SourceFile withText(String newText) {
    return new SourceFile(path, name, newText);
  }

  public Span span(int start, int end) {
    return new Span(this, start, end);
  }

  /** The offset of the first character after any byte order mark. */
  public int contentStart() {
    return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
  }

  public int lineCount() {
    return lineStarts().length;
  }

  /** The line that holds an offset, from 1. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : Math.max(1, -found - 1);
  }

  /** The column of an offset in Unicode code points, from 1. */
  public int column(int offset) {
    return text.codePointCount(Math.min(lineStart(line(offset)), offset), offset) + 1;
  }

  /** The column of an offset in UTF-16 code units, from 1. */
  public int utf16Column(int offset) {
    return Math.max(0, offset - lineStart(line(offset))) + 1;
  }

  public int lineStart(int line) {
    return lineStarts()[line - 1];
  }

  /** The offset of a line's terminator, or the end of the text. */
  public int lineEnd(int line) {
    if (line == lineCount()) {
      return text.length();
    }
    int next = lineStart(line + 1);
    return text.startsWith("\r\n", next - 2) ? next - 2 : next - 1;
  }

  /** The offset just past a line's terminator, or the end of the text. */
  public int nextLineStart(int line) {
    return line == lineCount() ? text.length() : lineStart(line + 1);
  }

  /** The terminator of the first line, which added lines copy. */
  public String lineSeparator() {
    return lineCount() == 1 ? "\n" : text.substring(lineEnd(1), lineStart(2));
  }

  public Secrets secrets() {
    Secrets found = secrets;
    if (found == null) {
      found = Secrets.in(text);
      secrets = found;
    }
    return found;
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      starts = findLineStarts();
      lineStarts = starts;
    }
    return starts;
  }

  private int[] findLineStarts() {
    int[] starts = new int[32];
    starts[0] = contentStart();
    int count = 1;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1))) {
        if (count == starts.length) {
          starts = Arrays.copyOf(starts, count * 2);
        }
        starts[count++] = at + 1;
      }
    }
    return Arrays.copyOf(starts, count);
  }
}
