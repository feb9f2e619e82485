package dev.splitlint.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Replaces the text from {@code start} up to {@code end}. */
public record Edit(int start, int end, String text) {
  private static final Comparator<Edit> IN_TEXT_ORDER =
      (a, b) -> a.start != b.start ? a.start - b.start : a.end - b.end;

  public static Edit insert(int offset, String text) {
    return new Edit(offset, offset, text);
  }

  public static Edit delete(int start, int end) {
    return new Edit(start, end, "");
  }

  public static List<Edit> inTextOrder(Collection<Edit> edits) {
    List<Edit> sorted = new ArrayList<>(edits);
    sorted.sort(IN_TEXT_ORDER);
    return sorted;
  }

  /** Applies edits that do not overlap. */
  public static String apply(String text, Collection<Edit> edits) {
    StringBuilder result = new StringBuilder(text.length());
    int copied = 0;
    for (Edit edit : inTextOrder(edits)) {
      result.append(text, copied, edit.start).append(edit.text);
      copied = edit.end;
    }
    return result.append(text, copied, text.length()).toString();
  }
}
