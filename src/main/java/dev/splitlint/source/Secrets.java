package dev.splitlint.source;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The credentials in a file's text, known by the names that they are stored under. */
public final class Secrets {
  private static final List<String> HINTS =
      List.of("secret", "pass", "pwd", "token", "credential", "key", "@");
  private static final int SHORTEST_WORTH_HIDING = 4;

  private final String maskedText;
  private final Set<String> values;

  private Secrets(String maskedText, Set<String> values) {
    this.maskedText = maskedText;
    this.values = values;
  }

  /** Compiled only when a file has a hint of a secret. */
  private static final class Shapes {
    static final String NAME =
        "(?:secret|passw(?:or)?d|passphrase|[._-]pass|pwd|token|credentials?"
            + "|(?:secret|access|api|private|encryption)[._-]?key(?:[._-]?id)?"
            + "|(?:account|sas)\\.key[\\w.-]{0,200}+)";
    static final String VALUE =
        "(?:\"((?:[^\"\\\\\\r\\n]++|\\\\.)*+)\"|'([^'\\r\\n]*+)'"
            + "|[|>][+-]?\\R(?<indent> ++)([^\\r\\n]*+(?:\\R\\k<indent>[^\\r\\n]*+)*+)"
            + "|([^\\s{\\[][^\\r\\n]*+))";
    static final String VALUE_FIELD = "[\"']?value[\"']?\\s*+:\\s*+" + VALUE;
    static final Pattern ENDS_IN_NAME = compile(NAME + "$");
    static final List<Pattern> ALL =
        List.of(
            compile(NAME + "[\"']?[ \\t]*+:[ \\t]*+" + VALUE),
            compile(
                NAME + "[ \\t]*+=[ \\t]*+(?:\"([^\"\\r\\n]++)\"|'([^'\\r\\n]++)'|([^\\s\"'<]++))"),
            compile(NAME + "[\"']?[\\s,:{]++" + VALUE_FIELD),
            compile(NAME + "\\s*+</name>\\s*+<value>\\s*+(?:<!\\[CDATA\\[)?([^<]++)"),
            compile("<value>([^<]++)</value>\\s*+<name>[\\w.-]{0,200}?" + NAME + "\\s*+</name>"),
            compile("--[\\w-]{0,40}?" + NAME + "(?:[\"',\\s]|-\\s|</?arg>)++([^\\s\"',<]++)"),
            compile("://[^\\s:/@]++:([^\\s@]{1,200}+)@"));

    private static Pattern compile(String regex) {
      return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
  }

  /** Whether a key or field of this name holds a credential. */
  public static boolean isSecretName(String name) {
    return hasHint(name) && Shapes.ENDS_IN_NAME.matcher(name).find();
  }

  static Secrets in(String text) {
    if (!hasHint(text)) {
      return new Secrets(text, Set.of());
    }
    char[] masked = text.toCharArray();
    Set<String> values = new LinkedHashSet<>();
    for (Pattern shape : Shapes.ALL) {
      Matcher match = shape.matcher(text);
      while (match.find()) {
        for (int group = 1; group <= match.groupCount(); group++) {
          String value = match.group(group);
          if (value != null && !value.isBlank()) {
            values.add(value.strip());
            star(masked, match.start(group), match.end(group));
          }
        }
      }
    }
    return new Secrets(new String(masked), values);
  }

  /** The file's text with every secret starred out, offset for offset. */
  public String maskedText() {
    return maskedText;
  }

  /** Whether the text between two offsets holds any part of a secret. */
  public boolean within(SourceFile file, int start, int end) {
    return !maskedText.regionMatches(start, file.text(), start, end - start);
  }

  /** Stars out this file's secrets wherever a message repeats one as a whole word. */
  public String hideIn(String message) {
    String hidden = message;
    for (String value : values) {
      if (value.length() >= SHORTEST_WORTH_HIDING && hidden.contains(value)) {
        hidden = hidden.replaceAll("(?<![\\w.])" + Pattern.quote(value) + "(?!\\.?\\w)", "***");
      }
    }
    return hidden;
  }

  private static boolean hasHint(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    for (String hint : HINTS) {
      if (lower.contains(hint)) {
        return true;
      }
    }
    return false;
  }

  private static void star(char[] text, int start, int end) {
    for (int at = start; at < end; at++) {
      if (text[at] != '\n' && text[at] != '\r') {
        text[at] = '*';
      }
    }
  }
}
