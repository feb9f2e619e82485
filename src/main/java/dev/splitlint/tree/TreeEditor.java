package dev.splitlint.tree;

import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The smallest edits that replace a key or a value, in the style that it is written in. */
public final class TreeEditor {
  private final SourceFile file;
  private final String text;
  private final Comments comments;
  private final Typography typography;

  public TreeEditor(Tree tree) {
    this.file = tree.file();
    this.text = tree.file().text();
    this.comments = new Comments(tree);
    this.typography = new Typography(tree);
  }

  public Edit replace(Scalar scalar, String newText) {
    Edit inPlace = replaceWord(scalar, newText);
    if (inPlace != null) {
      return inPlace;
    }
    String written = typography.quote(scalar.style(), newText);
    if (scalar.style() != Scalar.Style.XML) {
      String header = String.join(" ", comments.within(scalar.start(), scalar.end()));
      written += header.isEmpty() ? "" : " " + header;
    } else if (text.charAt(scalar.start() - 1) == '>') {
      written += String.join("", comments.xml(scalar.start(), scalar.end()));
    } else {
      written = written.replace("\"", "&quot;").replace("'", "&apos;");
    }
    return new Edit(scalar.start(), scalar.end(), written);
  }

  /** Replaces an entry's value; an alias is replaced itself, and what it names is left alone. */
  public Edit replaceValue(Entry entry, String newText) {
    if (entry.valueStart() == entry.end()) {
      String colon = text.charAt(entry.end() - 1) == ':' ? " " : ": ";
      return Edit.insert(entry.end(), colon + typography.quote(Scalar.Style.PLAIN, newText));
    }
    if (entry.value() instanceof Scalar old && old.start() >= entry.valueStart()) {
      return replace(old, newText);
    }
    Scalar.Style style = entry.value() instanceof Scalar old ? old.style() : Scalar.Style.PLAIN;
    return new Edit(entry.valueStart(), entry.end(), typography.quote(style, newText));
  }

  /** The same for a tool that takes only strings, where a bare number or flag would be refused. */
  public Edit replaceWithString(Entry entry, String newText) {
    boolean wouldChangeType =
        entry.value() instanceof Scalar old
            && old.style() == Scalar.Style.PLAIN
            && !old.text().isEmpty()
            && !Quoting.isNumberOrFlag(old.text())
            && Quoting.isNumberOrFlag(newText);
    return wouldChangeType
        ? new Edit(entry.valueStart(), entry.end(), Quoting.as(Scalar.Style.DOUBLE_QUOTED, newText))
        : replaceValue(entry, newText);
  }

  /**
   * Keeps the layout of a value of several words or lines, if just one plain word of it changes.
   */
  private @Nullable Edit replaceWord(Scalar scalar, String newText) {
    if (file.line(scalar.start()) == file.line(scalar.end())
        && !scalar.text().strip().contains(" ")) {
      return null;
    }
    List<String> before = List.of(scalar.text().strip().split("\\s+", -1));
    List<String> after = List.of(newText.strip().split("\\s+", -1));
    int[] changed =
        before.size() != after.size()
            ? new int[0]
            : IntStream.range(0, before.size())
                .filter(at -> !before.get(at).equals(after.get(at)))
                .toArray();
    if (changed.length != 1 || !after.get(changed[0]).matches("[\\w.+=/-]++")) {
      return null;
    }
    String word = before.get(changed[0]);
    String source = text.substring(scalar.start(), scalar.end());
    int at = source.indexOf(word);
    return at < 0 || at != source.lastIndexOf(word)
        ? null
        : new Edit(scalar.start() + at, scalar.start() + at + word.length(), after.get(changed[0]));
  }

  /** Writes one {@code key: value} in place of an entry and all that is nested in it. */
  public Edit replaceEntry(Entry entry, String key, Scalar.Style style, String value) {
    String kept =
        typography.commentsBetween(entry.start(), entry.end(), comment -> true).stripLeading();
    return new Edit(
        entry.start(), entry.end(), kept + typography.entryLike(entry, key, style, value));
  }
}
