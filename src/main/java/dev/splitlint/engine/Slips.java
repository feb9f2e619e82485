package dev.splitlint.engine;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.source.SourceFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.drools.drl.ast.descr.PackageDescr;
import org.jspecify.annotations.Nullable;

/** The mistakes in a rule's tests that Drools passes, or reports without a place. */
final class Slips {
  private static final Pattern KEY_TEST = Pattern.compile("\\bkey\\s*==\\s*\"([^\"]+)\"");
  private static final Pattern REGEX_TEST =
      Pattern.compile("\\bmatches\\s*\"((?:[^\"\\\\]++|\\\\.)*+)\"(?!\\s*\\+)");

  private Slips() {}

  static void refuseIn(SourceFile file, PackageDescr descr) {
    for (Constraint constraint : Constraint.allIn(descr)) {
      for (Matcher test = KEY_TEST.matcher(constraint.text()); test.find(); ) {
        refuse(file, constraint, faultOfKey(test.group(1)));
      }
      for (Matcher test = REGEX_TEST.matcher(constraint.text()); test.find(); ) {
        refuse(file, constraint, faultOfRegex(test.group(1)));
      }
    }
  }

  private static void refuse(SourceFile file, Constraint constraint, @Nullable String fault) {
    if (fault != null) {
      throw DrlFile.failure(file, constraint.line(), fault);
    }
  }

  private static @Nullable String faultOfKey(String name) {
    String current = Catalog.currentName(name);
    return current.equals(name)
        ? null
        : "key is always the current name, so this never matches. Write \"" + current + "\".";
  }

  private static @Nullable String faultOfRegex(String literal) {
    if (literal.contains("\\u")) {
      // translateEscapes does not know Unicode escapes.
      return null;
    }
    try {
      Pattern.compile(literal.translateEscapes());
      return null;
    } catch (PatternSyntaxException e) {
      return "\"" + literal + "\" is not a regular expression: " + e.getDescription() + ".";
    } catch (IllegalArgumentException e) {
      return "a backslash in \"" + literal + "\" must be doubled, as in Java.";
    }
  }
}
