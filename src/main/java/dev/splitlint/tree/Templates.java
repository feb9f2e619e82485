package dev.splitlint.tree;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The marks of template engines. Hadoop's own variables are not among them. */
public final class Templates {
  private Templates() {}

  /** Compiled only when a value has a character that might start a placeholder. */
  private static final class Marks {
    static final Pattern PLACEHOLDER =
        Pattern.compile(
            "(?<!\\$)\\{[{%\\w]|%[{(]|<%|#\\{|\\$[(\\[A-Za-z_]|\\$\\{\\{"
                + "|[@%#][\\w.]{2,80}+[@%#]|^<[\\w .-]++>$|^__\\w+__$");
    static final Pattern DIRECTIVE = Pattern.compile("\\{[{%#]|%\\{|<%|\\$\\{");
    static final Pattern EXPRESSION = Pattern.compile("(?:\\{[{%]|[$%#]\\{|<%)[^}\\n]{0,300}+");
    static final Pattern NOT_THE_HEAP =
        Pattern.compile(
            "(?<!\\S)-(?:D|X(?!m)|agent|javaagent)[^\\s{]*+(?:\\{[\\w.]++}[^\\s{]*+){0,9}+(?!\\S)");
    static final Pattern WORD = Pattern.compile("[\\w.-]++");
  }

  /** Whether a value holds something like {@code {{ x }}}, {@code $X} or {@code @x@}. */
  public static boolean holdsPlaceholder(String value) {
    for (int at = 0; at < value.length(); at++) {
      char c = value.charAt(at);
      if (c == '{'
          || c == '%'
          || c == '<'
          || c == '$'
          || c == '@'
          || c == '#'
          || (c == '_' && at == 0)) {
        return Marks.PLACEHOLDER.matcher(bearingOnHeap(value)).find();
      }
    }
    return false;
  }

  /**
   * Java options that state a heap, less those that cannot change it, such as {@code
   * -Xloggc:@taskid@}.
   */
  public static String bearingOnHeap(String value) {
    return value.contains("-Xmx") ? Marks.NOT_THE_HEAP.matcher(value).replaceAll("") : value;
  }

  /** Finds the marks that can keep a file from parsing until it is rendered. */
  public static Matcher directivesIn(String text) {
    return Marks.DIRECTIVE.matcher(text);
  }

  /** The dotted names in a text's expressions, each also without any prefix that a tool adds. */
  static Set<String> namesIn(String text) {
    Set<String> names = new HashSet<>();
    for (Matcher expression = Marks.EXPRESSION.matcher(text); expression.find(); ) {
      for (Matcher word = Marks.WORD.matcher(expression.group()); word.find(); ) {
        for (String name = word.group();
            name.contains(".");
            name = name.substring(name.indexOf('.') + 1)) {
          names.add(name);
        }
      }
    }
    return names;
  }

  /** Whether text between elements has what may be a template's condition or loop. */
  public static boolean holdsStatement(String text) {
    return text.contains("{%") || text.contains("{{") || text.contains("%{");
  }
}
