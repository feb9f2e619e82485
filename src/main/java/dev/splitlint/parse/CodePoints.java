package dev.splitlint.parse;

import java.util.Arrays;

/** Turns the YAML scanner's positions, which count code points, into offsets in a string. */
final class CodePoints {
  /** The code point index of each character that takes two places in the string. */
  private final int[] wide;

  CodePoints(String text) {
    wide = new int[text.length() - text.codePointCount(0, text.length())];
    for (int offset = 0, found = 0; found < wide.length; offset++) {
      if (Character.isSupplementaryCodePoint(text.codePointAt(offset))) {
        wide[found] = offset - found;
        found++;
      }
    }
  }

  int offsetOf(int index) {
    int found = Arrays.binarySearch(wide, index);
    return index + (found >= 0 ? found : -found - 1);
  }
}
