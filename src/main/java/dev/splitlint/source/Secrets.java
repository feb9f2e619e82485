package dev.splitlint.source;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The credentials in a file's text, known by the names that they are stored under. */
public final class Secrets {
  private static final List<String> HINTS =
      List.of(
          "secret",
          "pass",
          "pwd",
          "token",
          "credential",
          "key",
          "@",
          "auth",
          ".sas.",
          "fs.s3",
          "swor");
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
        "(?:(?:secret|access|api|private|encryption|provided)[._-]?key(?:[._-]?id)?"
            + "|(?:account[._-]?key(?!provider)|azure\\.sas\\.(?!token\\.|expiry))[\\w.-]{0,200}+"
            // A mistyped name is just what a finding would quote.
            + "|fs\\.s3[an]?\\.[sa][a-z]{4,7}[._-](?:[key]{2,4}|[token]{4,6})|[._-]p[asword]{6,8}"
            + "|secret|passw(?:or)?d|passphrase|[._-]pass|pwd|token|credentials?|zk[.-]auth)";

    /** Plain text ends at a comment, or at the next key in brackets. */
    static final String PLAIN =
        "([^\\s{\\[#](?:(?![ \\t]#|,[ \\t]*+[\"']?[\\w.-]++[\"']?:[ \\t\"])[^\\r\\n])*+)";

    static final String VALUE =
        "(?:\"((?:[^\"\\\\]++|\\\\(?s:.))*+)\"|'((?:[^']++|'')*+)'"
            + "|(?:[!&]\\S++ ++)?[|>][+\\d-]{0,2}+[ \\t]*+(?:#.*+)?\\R"
            + "(?<indent> ++)(.*+(?:\\R++\\k<indent>.*+)*+)"
            + "|(?:\\R ++(?!- |.*?:(?:\\s|$)))?"
            + PLAIN
            + ")";
    static final String VALUE_FIELD =
        "[\"']?(?:(?:parameter)?value|default)[\"']?\\s*+:[ \\t]*+" + VALUE;
    static final String XML_VALUE =
        "<value>\\s*+(?:<!\\[CDATA\\[((?:[^\\]<]++|](?!]>)|<(?!value>))*+)]]>|([^<]++))";
    static final String XML_NOTES =
        "(?:\\s++|<!--(?:[^<-]++|-(?!->)|<(?!!--))*+-->|<(?:description|final|source|tag)>[^<]*+</\\w++>)*+";

    static final Pattern ANY_NAME = compile(NAME + "(?!\\w)");
    static final Pattern ENDS_IN_NAME = compile(NAME + "$");

    /** The ways in which a value follows its name. */
    static final List<Pattern> AFTER_NAME =
        List.of(
            compile(
                "[\"']?[\\s,:{]++(?:(?:type|description|noecho|final):.{0,200}+\\s++){0,4}+"
                    + VALUE_FIELD),
            compile("[\"']?[ \\t]*+:[ \\t]*+" + VALUE),
            compile(
                "[ \\t]*+=[ \\t]*+(?:\\\\?\"([^\"\\r\\n]++)\"|'([^'\\r\\n]++)'|([^\\s\"'<]++))"),
            compile("\\s*+</name>" + XML_NOTES + XML_VALUE),
            compile("[\"']\\s++value=(?:\"([^\"]++)\"|'([^']++)')"));

    static final List<Pattern> OTHERS =
        List.of(
            compile(
                XML_VALUE
                    + "\\s*+</value>"
                    + XML_NOTES
                    + "<name>[\\w.-]{0,200}?"
                    + NAME
                    + "\\s*+</name>"),
            compile(
                "value[\"']?: *+(\"[^\"\\r\\n]{1,500}+\"|[^\\s,]{1,500}+)[\\s,]++[\"']?(?:name|key)[\"']?: *+[\"']?[\\w.-]{0,200}?"
                    + NAME
                    + "(?![\\w.-])"),
            compile(
                "--[\\w-]{0,40}?"
                    + NAME
                    + "(?:[\"',\\s]|-\\s|</?arg>)++([^\\s\"',<-][^\\s\"',<]*+)"),
            compile("://[^\\s:/@]++:([^\\s@\"<]{1,200}+)@"),
            compile("jdbc:oracle:\\w++:[\\w$#]++/([^\\s@<]{1,200}+)@"));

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
    List<Matcher> shapes = Shapes.AFTER_NAME.stream().map(shape -> shape.matcher(text)).toList();
    Matcher name = Shapes.ANY_NAME.matcher(text);
    for (int from = 0; name.find(from); ) {
      from = name.end();
      for (Matcher shape : shapes) {
        if (shape.region(from, text.length()).lookingAt()) {
          hide(shape, masked, values);
          from = shape.end();
          break;
        }
      }
    }
    for (Pattern shape : Shapes.OTHERS) {
      for (Matcher match = shape.matcher(text); match.find(); ) {
        hide(match, masked, values);
      }
    }
    return new Secrets(new String(masked), values);
  }

  private static void hide(Matcher match, char[] masked, Set<String> values) {
    for (int group = 1; group <= match.groupCount(); group++) {
      String value = requireNonNullElse(match.group(group), "").strip();
      // A switch such as fs.azure.enable.delegation.token is no credential.
      if (!value.isEmpty() && !value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
        values.add(value);
        // In brackets, plain text runs on over the closing ones.
        int end = value.length();
        while (end > 0 && "}], ".indexOf(value.charAt(end - 1)) >= 0) {
          end--;
        }
        values.add(value.substring(0, end));
        star(masked, match.start(group), match.end(group));
      }
    }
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
