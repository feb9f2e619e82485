package dev.splitlint.parse;

import dev.splitlint.source.SourceFile;
import dev.splitlint.source.SplitlintException;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Tree;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The languages that settings are written in. */
public enum Syntax {
  YAML,
  JSON,
  XML;

  /** The syntax that a file's name promises, or null for a file that splitlint does not read. */
  public static @Nullable Syntax ofName(String fileName) {
    String name = renderedName(fileName);
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "yaml", "yml", "flow", "sls", "template", "cfn" -> YAML;
      case "json" -> JSON;
      case "xml" -> XML;
      case "conf" -> name.contains("mrjob") ? YAML : null;
      default -> null;
    };
  }

  /** The syntax of a file. Where its name leaves that open, its first character decides. */
  public static Syntax of(SourceFile file) {
    String name = renderedName(file.fileName());
    if (name.endsWith(".yaml") || name.endsWith(".yml")) {
      return YAML;
    }
    Syntax named = ofName(name);
    if (named == JSON || named == XML) {
      return named;
    }
    String content = file.text().substring(file.contentStart()).stripLeading();
    if (content.startsWith("<") && !content.startsWith("<<")) {
      return XML;
    }
    return content.startsWith("{") && content.substring(1).stripLeading().startsWith("\"")
        ? JSON
        : YAML;
  }

  /** Whether a name such as {@code core-site.xml.j2} says that the file is a template. */
  public static boolean namesTemplate(String fileName) {
    return switch (fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "j2", "jinja", "jinja2", "tpl", "tmpl", "tftpl", "erb" -> true;
      default -> false;
    };
  }

  private static String renderedName(String fileName) {
    return (namesTemplate(fileName) ? SourceFile.stemOf(fileName) : fileName)
        .toLowerCase(Locale.ROOT);
  }

  /** The XML in a YAML literal block, placed in the outer file; null unless it parses. */
  public static @Nullable Node xmlIn(SourceFile file, Scalar block) {
    int start = file.nextLineStart(file.line(block.start()));
    while (start < block.end() && Character.isWhitespace(file.text().charAt(start))) {
      start++;
    }
    if (block.style() != Scalar.Style.BLOCK
        || file.text().charAt(block.start()) != '|'
        || start >= block.end()) {
      return null;
    }
    try {
      return new XmlReader(file, start, block.end()).read().documents().get(0);
    } catch (ParseException e) {
      return null;
    }
  }

  public static Tree parse(SourceFile file) throws ParseException {
    int nul = file.text().indexOf('\0');
    if (nul >= 0) {
      throw ParseException.malformed(0, "The file is UTF-16 or binary. Save it as UTF-8.");
    }
    return switch (of(file)) {
      case YAML -> new YamlReader(file).read();
      case JSON -> new JsonReader(file).read();
      case XML -> new XmlReader(file, file.contentStart(), file.text().length()).read();
    };
  }

  /** Parses a file that splitlint cannot work without, such as its config. */
  public static Tree parseOrFail(SourceFile file) {
    try {
      return parse(file);
    } catch (ParseException e) {
      throw new SplitlintException(e.spanIn(file).place() + ": " + e.getMessage(), e);
    }
  }

  public static boolean parses(SourceFile file) {
    try {
      parse(file);
      return true;
    } catch (ParseException e) {
      return false;
    }
  }
}
