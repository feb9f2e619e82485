package dev.splitlint.report;

import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;

/**
 * A span's first line as a terminal shows it, with secrets starred out.
 *
 * @param indent how many cells come before the span
 * @param width how many cells the span takes, at least one
 */
record Excerpt(String text, int indent, int width) {
  private static final int LONGEST_WHOLE_LINE = 140;
  private static final int LEAD_IN = 40;

  /** The first and last code point of each block that terminals draw two cells wide. */
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x231A, 0x231B, 0x23E9, 0x23EC, 0x2614, 0x2615, 0x26A1, 0x26A1, 0x2705, 0x2705,
    0x2728, 0x2728, 0x274C, 0x274C, 0x2753, 0x2755, 0x2757, 0x2757, 0x2B50, 0x2B50, 0x2E80, 0x303E,
    0x3041, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF01, 0xFF60, 0xFFE0, 0xFFE6,
    0x1F300, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F7E0, 0x1F7EB, 0x1F90C, 0x1F9FF, 0x1FA70, 0x1FAFF,
    0x20000, 0x3FFFD
  };

  static Excerpt of(Span span) {
    SourceFile file = span.file();
    // Only the part shown is copied, since one line may be the whole of a minified file.
    String masked = file.secrets().maskedText();
    int lineStart = file.lineStart(span.line());
    int lineEnd = file.lineEnd(span.line());
    int start = Math.max(lineStart, Math.min(span.start(), lineEnd));
    int from = lineStart;
    int to = lineEnd;
    if (to - from > LONGEST_WHOLE_LINE) {
      from = wholeCharacter(masked, Math.max(lineStart, start - LEAD_IN));
      to = wholeCharacter(masked, Math.min(lineEnd, from + LONGEST_WHOLE_LINE));
    }
    int end = Math.max(start, Math.min(span.end(), to));
    String cut = from > lineStart ? "…" : "";
    int indent = cells(shown(cut + masked.substring(from, start)));
    int width = cells(shown(cut + masked.substring(from, end))) - indent;
    String text = shown(cut + masked.substring(from, to)) + (to < lineEnd ? "…" : "");
    return new Excerpt(text, indent, Math.max(1, width));
  }

  private static int wholeCharacter(String text, int offset) {
    boolean inPair =
        offset > 0
            && offset < text.length()
            && Character.isSurrogatePair(text.charAt(offset - 1), text.charAt(offset));
    return inPair ? offset - 1 : offset;
  }

  /** The bar stands for the gutter, after which {@code ::} is harmless and stays as it is. */
  private static String shown(String source) {
    return Terminal.plain("|" + source.replace("\t", "    ")).substring(1);
  }

  private static int cells(String text) {
    int cells = 0;
    for (int at = 0; at < text.length(); ) {
      int codePoint = text.codePointAt(at);
      cells += codePoint < 0x300 ? 1 : cells(codePoint);
      at += Character.charCount(codePoint);
    }
    return cells;
  }

  private static int cells(int codePoint) {
    int type = Character.getType(codePoint);
    if (type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT) {
      return 0;
    }
    for (int block = 0; block < WIDE.length; block += 2) {
      if (codePoint >= WIDE[block] && codePoint <= WIDE[block + 1]) {
        return 2;
      }
    }
    return 1;
  }
}
