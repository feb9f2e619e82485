package dev.splitlint.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the comments in a stretch of a file, so that an edit can keep them. */
final class Comments {
  private final Tree tree;
  private final String text;

  Comments(Tree tree) {
    this.tree = tree;
    this.text = tree.file().text();
  }

  /** The YAML or JSON comments between two offsets. */
  List<String> within(int start, int end) {
    List<String> found = new ArrayList<>();
    int at = start;
    while (at < end) {
      int after = endOfComment(at);
      if (after > at) {
        found.add(text.substring(at, after));
      }
      at = Math.max(after, at + 1);
    }
    return found;
  }

  /** Whether a comment speaks to splitlint about one line, and so must not outlive that line. */
  static boolean suppressesLine(String comment) {
    return comment.contains("splitlint:")
        && comment.matches("(?is)\\W*+splitlint:\\s*+ignore(?!-file).*");
  }

  List<String> xml(int start, int end) {
    return Pattern.compile("(?s)<!--.*?-->")
        .matcher(text)
        .region(start, end)
        .results()
        .map(found -> found.group())
        .toList();
  }

  /** The first offset of a character that is in no YAML or JSON comment, or -1. */
  int find(char wanted, int from, int limit) {
    int at = from;
    while (at < limit && text.charAt(at) != wanted) {
      at = Math.max(endOfComment(at), at + 1);
    }
    return at < limit ? at : -1;
  }

  /** Where the comment that starts at an offset ends; the offset itself if none starts there. */
  private int endOfComment(int at) {
    if (tree.quoted().get(at)) {
      return at;
    }
    if (tree.isJson() && text.startsWith("/*", at)) {
      return text.indexOf("*/", at + 2) + 2;
    }
    boolean starts =
        tree.isJson()
            ? text.charAt(at) == '#' || text.startsWith("//", at)
            : text.charAt(at) == '#' && at > 0 && " \t\r\n,'\"]}".indexOf(text.charAt(at - 1)) >= 0;
    return starts ? tree.file().lineEnd(tree.file().line(at)) : at;
  }
}
