package dev.splitlint.report;

import java.util.List;
import java.util.StringJoiner;

/**
 * Puts users' text into Markdown so that it stays text.
 *
 * <p>Backslashes are not enough: GitHub and GitLab find mentions, references and links after they
 * have rendered the page. Neither looks inside code, so any word that is not plain prose goes into
 * a code span.
 */
public final class Markdown {
  private static final String CLOSING_PUNCTUATION = ".,:;?";

  private Markdown() {}

  /** One line of prose. */
  public static String text(String text) {
    StringJoiner line = new StringJoiner(" ");
    for (String word : Terminal.plain(text).split(" ", -1)) {
      if (!word.isEmpty()) {
        // A number that opens a line would start a list.
        boolean listMarker = line.length() == 0 && Character.isDigit(word.charAt(0));
        line.add(
            listMarker && (word.endsWith(".") || word.endsWith(")")) ? span(word) : word(word));
      }
    }
    return line.toString();
  }

  /** A name or a path. */
  public static String code(String text) {
    return span(Terminal.plain(text));
  }

  /** A fenced block that no line in it can close. */
  public static String block(String tag, List<String> lines) {
    String content = lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
    String fence = fence(content, "```");
    return fence + tag + "\n" + content + fence;
  }

  private static String word(String word) {
    int end = word.length();
    if (end > 1 && CLOSING_PUNCTUATION.indexOf(word.charAt(end - 1)) >= 0) {
      end--;
    }
    for (int at = 0; at < end; at++) {
      if (!isProse(word, at, end)) {
        return span(word.substring(0, end)) + word.substring(end);
      }
    }
    return word;
  }

  private static boolean isProse(String word, int at, int end) {
    char c = word.charAt(at);
    boolean inside = at > 0 && at < end - 1;
    return switch (c) {
      case ',', '\'', '"', '(', ')' -> true;
      case '.' -> inside && Character.isDigit(word.charAt(at - 1));
      case '-' -> inside && Character.isLetter(word.charAt(at + 1));
      default -> c > '~' || Character.isLetterOrDigit(c);
    };
  }

  private static String span(String text) {
    String fence = fence(text, "`");
    String padding = text.isEmpty() || text.contains("`") ? " " : "";
    return fence + padding + text + padding + fence;
  }

  private static String fence(String content, String shortest) {
    int longest = 0;
    int run = 0;
    for (int at = 0; at < content.length(); at++) {
      run = content.charAt(at) == '`' ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return longest < shortest.length() ? shortest : "`".repeat(longest + 1);
  }
}
