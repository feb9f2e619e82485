package dev.splitlint.dialect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.parse.Syntax;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import dev.splitlint.tree.Templates;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Matcher;

/** Tells from text alone whether a file that cannot be parsed was meant to hold a job. */
public final class JobScent {
  private static final List<String> TOOL_PREFIXES =
      List.of("-D", "hadoop-inject.", "spark.hadoop.", "oozie.launcher.");

  /** How Hadoop's keys, the tools' prefixes and our telling words begin. */
  private static final String FIRST_LETTERS = "-dfhilmosty";

  private static final int SHORTEST_WORD = 6;
  private static final int LONGEST_KEY = 200;
  private static final int CHUNK_BYTES = 1 << 20;

  private JobScent() {}

  /** Whether text has one of a job file's telling fields, or names a Hadoop key. */
  public static boolean isIn(String rawText) {
    // Dropping the NULs of UTF-16 leaves its ASCII readable.
    String text = rawText.indexOf('\0') < 0 ? rawText : rawText.replace("\0", "");
    boolean hasInput = text.contains("input");
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || !isKeyCharacter(text.charAt(at))) {
        boolean fits = at - start >= SHORTEST_WORD && at - start <= LONGEST_KEY;
        if (fits
            && FIRST_LETTERS.indexOf(text.charAt(start)) >= 0
            && isTelling(text, start, at, hasInput)) {
          return true;
        }
        start = at + 1;
      }
    }
    return false;
  }

  /** A quick look that spares parsing what is plainly unrelated, such as a pom.xml. */
  public static boolean mayBeIn(SourceFile file) {
    String text = file.text();
    boolean plainXml = Syntax.of(file) == Syntax.XML && text.indexOf('\0') < 0;
    return plainXml ? text.contains("<property") || text.contains("<workflow-app") : isIn(text);
  }

  /** The same as {@link #isIn(String)} for a file that is too large to hold. */
  public static boolean isIn(InputStream content) throws IOException {
    String overlap = "";
    for (byte[] chunk = content.readNBytes(CHUNK_BYTES);
        chunk.length > 0;
        chunk = content.readNBytes(CHUNK_BYTES)) {
      String text = overlap + new String(chunk, ISO_8859_1);
      if (isIn(text)) {
        return true;
      }
      overlap = text.substring(Math.max(0, text.length() - 4 * LONGEST_KEY));
    }
    return false;
  }

  /** Whether a file fails to parse because it is a template that has yet to be rendered. */
  public static boolean isTemplate(Span failure) {
    SourceFile file = failure.file();
    if (Syntax.namesTemplate(file.fileName()) || isAtPlaceholder(failure)) {
      return true;
    }
    for (Matcher mark = Templates.directivesIn(file.text()); mark.find(); ) {
      int line = file.line(mark.start());
      boolean isValue = mark.group().equals("{{") || mark.group().equals("${");
      String before =
          file.text()
              .substring(Math.max(file.lineStart(line), mark.start() - LONGEST_KEY), mark.start());
      boolean quotedOrComment =
          before.contains("\"") || before.contains("'") || before.strip().startsWith("#");
      boolean inBrackets = before.contains("[") || before.contains("{");
      boolean canBreak = mark.group().equals("{{") || inBrackets;
      if (isValue ? (before.isBlank() || (canBreak && line == failure.line())) : !quotedOrComment) {
        return true;
      }
    }
    return false;
  }

  /** Whether the parser stopped at a bare word such as {@code @IMAGE@} or {@code $COUNT}. */
  private static boolean isAtPlaceholder(Span failure) {
    String text = failure.file().text();
    int start = failure.start();
    while (start > 0 && failure.start() - start < LONGEST_KEY && isBare(text.charAt(start - 1))) {
      start--;
    }
    int end = failure.start();
    while (end < text.length() && end - start < LONGEST_KEY && isBare(text.charAt(end))) {
      end++;
    }
    String word = text.substring(start, end);
    return Syntax.of(failure.file()) != Syntax.XML
        && (word.startsWith("${") || (!word.startsWith("{") && Templates.holdsPlaceholder(word)));
  }

  private static boolean isBare(char c) {
    return !Character.isWhitespace(c) && "\"',:[]".indexOf(c) < 0;
  }

  private static boolean isTelling(String text, int start, int end, boolean hasInput) {
    String word = text.substring(start, end);
    if (TraitsReader.APIS.contains(word)) {
      return text.substring(Math.max(0, start - 12), start).matches("(?s)(.*\\W)?api\\W+");
    }
    if (InputReader.SOURCES.contains(word)) {
      return hasInput && (text.startsWith(":", end) || text.startsWith("\":", end));
    }
    for (String prefix : TOOL_PREFIXES) {
      word = word.startsWith(prefix) ? word.substring(prefix.length()) : word;
    }
    return Catalog.isHadoopKey(word);
  }

  private static boolean isKeyCharacter(char c) {
    return (c >= 'a' && c <= 'z')
        || (c >= 'A' && c <= 'Z')
        || (c >= '0' && c <= '9')
        || c == '.'
        || c == '_'
        || c == '-';
  }
}
