package dev.splitlint.dialect;

import dev.splitlint.tree.Item;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import dev.splitlint.tree.Templates;
import dev.splitlint.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One argument of a command.
 *
 * @param start the offset of its text in the file, quotes and all
 * @param list the list that it is item {@code index} of, or null for a word of a command line
 */
record Argument(
    String text, boolean isTemplate, int start, int end, @Nullable Sequence list, int index) {
  /** Compiled only when a file has a command line. */
  private static final class Shell {
    static final Pattern TOKEN =
        Pattern.compile(
            "\\\\\\R|#.*+|(?<end>[\\r\\n;|&]++)"
                + "|(?<word>(?:\\{\\{.{0,300}?}}|\\{%.{0,300}?%}|\\$\\(.{0,300}?\\)|`[^`]*+`"
                + "|\"[^\"]*+\"|'[^']*+'|\\\\.|[^\\s;|&\"'\\\\])++)");
  }

  static List<Argument> listed(Sequence list) {
    List<Argument> arguments = new ArrayList<>();
    for (Item item : list.items()) {
      String text = item.value() instanceof Scalar scalar ? scalar.text() : "";
      boolean opaque =
          !(item.value() instanceof Scalar scalar) || scalar.style() == Scalar.Style.OPAQUE;
      arguments.add(new Argument(text, opaque, item.start(), item.end(), list, arguments.size()));
    }
    return arguments;
  }

  /** Splits a shell script into its commands, and those into words. */
  static List<List<Argument>> commands(Tree tree, Scalar script) {
    String source = tree.file().text().substring(script.start(), script.end());
    List<List<Argument>> commands = new ArrayList<>();
    List<Argument> words = new ArrayList<>();
    int cursor = 0;
    for (Matcher token = Shell.TOKEN.matcher(script.text()); token.find(); ) {
      String word = token.group("word");
      if (word != null) {
        // A word that the file spells with escapes is placed at the whole script, and never edited.
        int found = source.indexOf(word, cursor);
        cursor = found < 0 ? cursor : found + word.length();
        int start = script.start() + Math.max(0, found);
        int end = found < 0 ? script.end() : start + word.length();
        words.add(
            new Argument(
                word.replace("\"", "").replace("'", ""),
                false,
                start,
                end,
                null,
                found < 0 ? -1 : 0));
      } else if (token.group("end") != null) {
        commands.add(words);
        words = new ArrayList<>();
      }
    }
    commands.add(words);
    return commands;
  }

  boolean isPlaced() {
    return index >= 0;
  }

  /** Whether some tool fills in all of it, so that it may be anything. */
  boolean isUnknown() {
    return isTemplate
        || text.startsWith("${")
        || text.startsWith("`")
        || Templates.holdsPlaceholder(text);
  }
}
