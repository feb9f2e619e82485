package dev.splitlint.post;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The lines of a changed file that a comment can be put on. */
final class FileDiff {
  private static final Pattern HUNK = Pattern.compile("@@ -(\\d{1,9})(?:,\\d+)? \\+(\\d{1,9})");
  private static final int ADDED = 0;

  private final String oldPath;
  private final Map<Integer, Integer> oldLineByNew = new HashMap<>();

  /** Reads a unified diff, which is empty for a file that is too large to show. */
  FileDiff(String oldPath, String patch) {
    this.oldPath = oldPath;
    int oldLine = 0;
    int newLine = 0;
    for (String line : patch.split("\n", -1)) {
      Matcher hunk = HUNK.matcher(line);
      if (hunk.lookingAt()) {
        oldLine = Integer.parseInt(hunk.group(1));
        newLine = Integer.parseInt(hunk.group(2));
      } else if (line.startsWith("-")) {
        oldLine++;
      } else if (line.startsWith("+") && newLine > 0) {
        oldLineByNew.put(newLine++, ADDED);
      } else if (line.startsWith(" ")) {
        oldLineByNew.put(newLine++, oldLine++);
      }
    }
  }

  String oldPath() {
    return oldPath;
  }

  /**
   * Whether one hunk has all these lines. Hunks never touch, so it is enough that none is missing.
   */
  boolean shows(int first, int last) {
    return IntStream.rangeClosed(first, last).allMatch(oldLineByNew::containsKey);
  }

  /** The number that an unchanged line had before the change; null for any other line. */
  @Nullable Integer oldLine(int newLine) {
    int oldLine = oldLineByNew.getOrDefault(newLine, ADDED);
    return oldLine == ADDED ? null : oldLine;
  }
}
