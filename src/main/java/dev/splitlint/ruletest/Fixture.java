package dev.splitlint.ruletest;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.finding.Finding;
import dev.splitlint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file to lint, with its {@code expect:} comments taken out.
 *
 * @param expected what the comments ask for, by line of {@code text}
 */
public record Fixture(String text, List<Expected> expected) {
  private static final Pattern COMMENT =
      Pattern.compile(
          "[ \\t]*+(?:#|<!--) expect: ([\\w-]++)(?: (error|warning|info))?(?:: (.*?))?(?: -->)?[ \\t]*+(?=\\R|$)");

  /**
   * A finding that must be reported.
   *
   * @param writtenAt its line in the file as written, comments and all
   */
  public record Expected(
      int line, int writtenAt, String rule, @Nullable String severity, String fragment) {
    boolean isMetBy(Finding finding) {
      return finding.span().line() == line
          && finding.rule().equals(rule)
          && (severity == null || finding.severity().toString().equals(severity))
          && finding.message().contains(fragment);
    }

    @Override
    public String toString() {
      return rule
          + (severity == null ? "" : " " + severity)
          + (fragment.isEmpty() ? "" : ": " + fragment);
    }
  }

  /** A comment is about its own line or, when it stands alone, the next. */
  public static Fixture parse(SourceFile file) {
    StringBuilder text = new StringBuilder(file.text().substring(0, file.contentStart()));
    List<Expected> expected = new ArrayList<>();
    int kept = 0;
    for (int number = 1; number <= file.lineCount(); number++) {
      String line = file.text().substring(file.lineStart(number), file.nextLineStart(number));
      Matcher comment = COMMENT.matcher(line);
      if (comment.find()) {
        expected.add(
            new Expected(
                kept + 1,
                number,
                comment.group(1),
                comment.group(2),
                requireNonNullElse(comment.group(3), "")));
        line =
            comment.start() == 0
                ? ""
                : line.substring(0, comment.start()) + line.substring(comment.end());
      }
      kept += line.isEmpty() ? 0 : 1;
      text.append(line);
    }
    return new Fixture(text.toString(), expected);
  }

  /** Where a line of the stripped text stands in the file as written. */
  int writtenLine(int line, SourceFile file) {
    int written = 0;
    for (int kept = 0; kept < line && written < file.lineCount(); ) {
      written++;
      kept +=
          COMMENT
                  .matcher(file.text().substring(file.lineStart(written), file.lineEnd(written)))
                  .lookingAt()
              ? 0
              : 1;
    }
    return written;
  }
}
