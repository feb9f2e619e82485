package dev.splitlint.tree;

import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The smallest edits that change a tree and leave the rest of its text as it was. */
public final class TreeEditor {
  private final SourceFile file;
  private final String text;

  private final boolean json;
  private final Comments comments;

  public TreeEditor(Tree tree) {
    this.file = tree.file();
    this.text = file.text();
    this.json = tree.isJson();
    this.comments = new Comments(tree);
  }

  public Edit replace(Scalar scalar, String newText) {
    Edit inPlace = replaceWord(scalar, newText);
    if (inPlace != null) {
      return inPlace;
    }
    String written = quote(scalar.style(), newText);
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
      return Edit.insert(entry.end(), colon + quote(Scalar.Style.PLAIN, newText));
    }
    if (entry.value() instanceof Scalar old && old.start() >= entry.valueStart()) {
      return replace(old, newText);
    }
    Scalar.Style style = entry.value() instanceof Scalar old ? old.style() : Scalar.Style.PLAIN;
    return new Edit(entry.valueStart(), entry.end(), quote(style, newText));
  }

  /** Keeps the layout of a value of several lines, if just one plain word of it changes. */
  private @Nullable Edit replaceWord(Scalar scalar, String newText) {
    if (file.line(scalar.start()) == file.line(scalar.end())) {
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

  private String quote(Scalar.Style style, String value) {
    return json ? Quoting.asJson(style, value) : Quoting.as(style, value);
  }

  public Edit remove(Mapping mapping, Entry entry) {
    List<Entry> entries = mapping.entries();
    int index = 0;
    while (entries.get(index).start() != entry.start()) {
      index++;
    }
    int previousEnd = index > 0 ? entries.get(index - 1).end() : -1;
    int nextStart = index + 1 < entries.size() ? entries.get(index + 1).start() : -1;
    return switch (mapping.layout()) {
      case XML -> removeKeepingComments(entry.start(), entry.end());
      case FLOW ->
          removeFromFlow(entry.start(), entry.end(), previousEnd, nextStart, mapping.end());
      case BLOCK -> removeFromBlock(entry.start(), entry.end(), entries.size() == 1, "{}");
    };
  }

  /** Removes the items from {@code first} to {@code last}, both included. */
  public Edit remove(Sequence list, int first, int last) {
    List<Item> items = list.items();
    int start = items.get(first).start();
    int end = items.get(last).end();
    if (list.layout() == Layout.XML) {
      return removeKeepingComments(start, end);
    }
    if (list.layout() == Layout.FLOW) {
      int previousEnd = first > 0 ? items.get(first - 1).end() : -1;
      int nextStart = last + 1 < items.size() ? items.get(last + 1).start() : -1;
      return removeFromFlow(start, end, previousEnd, nextStart, list.end());
    }
    int dash = dashBefore(list, first);
    // A list may stand level with its key, and the brackets that replace it may not.
    return removeFromBlock(dash, end, last - first + 1 == items.size(), " []");
  }

  /** Adds entries after a mapping's last one, quoted as that one is. */
  public Edit append(Mapping mapping, Map<String, String> added) {
    List<Entry> entries = mapping.entries();
    Entry last = entries.isEmpty() ? null : entries.get(entries.size() - 1);
    return appendWritten(mapping, written(added, last));
  }

  /** Adds {@code name} to a mapping, or fills it if it is empty, with the entries under it. */
  public Edit appendUnder(Mapping mapping, String name, Map<String, String> added) {
    List<String> written = written(added, null);
    Entry empty = mapping.entry(name);
    String value;
    if (mapping.layout() == Layout.FLOW) {
      value = " {" + String.join(", ", written) + "}";
    } else {
      String newLine = newLineIn(mapping) + "  ";
      value = newLine + String.join(newLine, written);
    }
    if (empty == null || !mapping.owns(empty)) {
      return appendWritten(mapping, List.of(Quoting.as(keyStyle(null), name) + ":" + value));
    }
    return new Edit(text.indexOf(':', empty.key().end()) + 1, empty.end(), value);
  }

  /** Writes one {@code key: value} in place of an entry and all that is nested in it. */
  public Edit replaceEntry(Entry entry, String key, Scalar.Style style, String value) {
    String kept = commentsBetween(entry.start(), entry.end()).stripLeading();
    return new Edit(entry.start(), entry.end(), kept + written(entry, key, style, value));
  }

  public Edit insertBefore(
      Mapping mapping, Entry entry, String key, Scalar.Style style, String value) {
    String separator = mapping.layout() == Layout.FLOW ? ", " : newLineIn(mapping);
    return Edit.insert(entry.start(), written(entry, key, style, value) + separator);
  }

  /** Repeats the items from {@code first} to {@code last} in front of an earlier one. */
  public Edit copyBefore(Sequence list, int first, int last, int earlier) {
    int at = list.items().get(earlier).start();
    String separator =
        switch (list.layout()) {
          case FLOW -> "," + (startsLine(at) ? newLineAt(at) : " ");
          case BLOCK -> newLineAt(dashBefore(list, earlier)) + "- ";
          case XML -> startsLine(at) ? newLineAt(at) : "";
        };
    StringBuilder copy = new StringBuilder();
    for (Item item : list.items().subList(first, last + 1)) {
      copy.append(text, item.start(), item.end()).append(separator);
    }
    return Edit.insert(at, copy.toString());
  }

  /** Adds {@code <property>} elements after one, laid out as it is. */
  public Edit appendXmlProperties(Entry last, String prefix, Map<String, String> added) {
    String outer = startsLine(last.start()) ? newLineAt(last.start()) : "";
    int firstChild = text.indexOf('<', last.start() + 1);
    String inner =
        firstChild < last.end() && firstChild > 0 && startsLine(firstChild)
            ? newLineAt(firstChild)
            : "";
    StringBuilder xml = new StringBuilder();
    added.forEach(
        (name, value) ->
            xml.append(outer + "<property>")
                .append(inner + "<name>" + Quoting.as(Scalar.Style.XML, prefix + name) + "</name>")
                .append(inner + "<value>" + Quoting.as(Scalar.Style.XML, value) + "</value>")
                .append((inner.isEmpty() ? "" : outer) + "</property>"));
    return Edit.insert(last.end(), xml.toString());
  }

  private String written(Entry model, String key, Scalar.Style style, String value) {
    return Quoting.as(model.key().style(), key) + ": " + quote(style, value);
  }

  private int dashBefore(Sequence block, int index) {
    int from = index == 0 ? block.start() : block.items().get(index - 1).end();
    // An anchor or a tag on the list comes first, and may hold a dash of its own.
    int dash = comments.find('-', from, block.items().get(index).start());
    while (dash >= 0
        && dash + 1 < text.length()
        && !(Character.isWhitespace(text.charAt(dash + 1))
            && (dash == from || Character.isWhitespace(text.charAt(dash - 1))))) {
      dash = comments.find('-', dash + 1, block.items().get(index).start());
    }
    return dash;
  }

  private Edit appendWritten(Mapping mapping, List<String> written) {
    List<Entry> entries = mapping.entries();
    if (entries.isEmpty()) {
      return Edit.insert(mapping.end() - 1, String.join(", ", written));
    }
    Entry last = entries.get(entries.size() - 1);
    if (mapping.layout() == Layout.BLOCK) {
      String newLine = newLineIn(mapping);
      return Edit.insert(
          file.lineEnd(file.line(last.end())), newLine + String.join(newLine, written));
    }
    String separator = "," + (startsLine(last.start()) ? newLineAt(last.start()) : " ");
    return Edit.insert(last.end(), separator + String.join(separator, written));
  }

  private List<String> written(Map<String, String> added, @Nullable Entry model) {
    Scalar.Style valueStyle =
        model != null && model.value() instanceof Scalar scalar && !json
            ? scalar.style()
            : keyStyle(null);
    List<String> written = new ArrayList<>();
    added.forEach(
        (key, value) ->
            written.add(Quoting.as(keyStyle(model), key) + ": " + Quoting.as(valueStyle, value)));
    return written;
  }

  private Scalar.Style keyStyle(@Nullable Entry model) {
    if (model != null) {
      return model.key().style();
    }
    return json ? Scalar.Style.DOUBLE_QUOTED : Scalar.Style.PLAIN;
  }

  private Edit removeFromBlock(int start, int end, boolean nothingLeft, String emptyCollection) {
    if (nothingLeft) {
      return new Edit(start, end, emptyCollection + commentsBetween(start, end));
    }
    return removeKeepingComments(start, end);
  }

  private Edit removeFromFlow(int start, int end, int previousEnd, int nextStart, int closing) {
    int after = skipBlanks(end);
    if (text.startsWith(",", after)) {
      return removeKeepingComments(start, after + 1);
    }
    int following = comments.find(',', end, nextStart >= 0 ? nextStart : closing);
    if (following >= 0) {
      return new Edit(
          start,
          following + 1,
          commentsBetween(start, end).stripLeading() + text.substring(end, following));
    }
    if (previousEnd < 0) {
      return removeKeepingComments(start, end);
    }
    int comma = comments.find(',', previousEnd, start);
    String gap =
        text.substring(previousEnd, comma)
            + text.substring(comma + 1, start)
            + commentsBetween(start, end);
    boolean endsLine = after == file.lineEnd(file.line(end));
    String kept = gap.isBlank() ? "" : endsLine ? gap.stripTrailing() : gap;
    // Joined with the removal of its neighbour, this would leave a comma that JSON forbids. Taking
    // in the bracket makes the two collide, so that they are made one after the other.
    return json
        ? new Edit(previousEnd, closing, kept + text.substring(end, closing))
        : new Edit(previousEnd, end, kept);
  }

  /** Removes text, and its lines too if nothing else is on them. */
  private Edit removeKeepingComments(int start, int end) {
    String kept = commentsBetween(start, end).stripLeading();
    int after = skipBlanks(end);
    int lastLine = file.line(end);
    if (!kept.isEmpty() || !startsLine(start) || after != file.lineEnd(lastLine)) {
      boolean endsLine = after == file.lineEnd(lastLine);
      return new Edit(start, after, endsLine ? kept.stripTrailing() : kept);
    }
    int firstLine = file.line(start);
    if (lastLine == file.lineCount() && firstLine > 1) {
      return Edit.delete(file.lineEnd(firstLine - 1), after);
    }
    return Edit.delete(file.lineStart(firstLine), file.nextLineStart(lastLine));
  }

  /** The comments inside text that is being removed, each followed by a fresh line. */
  private String commentsBetween(int start, int end) {
    boolean xml = text.startsWith("<", start) && text.startsWith(">", end - 1);
    StringBuilder kept = new StringBuilder();
    for (String comment : xml ? comments.xml(start, end) : comments.within(start, end)) {
      kept.append(kept.isEmpty() ? " " : "").append(comment).append(newLineAt(start));
    }
    return kept.toString();
  }

  private String newLineIn(Mapping block) {
    return newLineAt(block.entries().get(0).start());
  }

  /** A line break and the indentation that leads to the same column as an offset. */
  private String newLineAt(int offset) {
    String before = text.substring(file.lineStart(file.line(offset)), offset);
    return file.lineSeparator() + (before.isBlank() ? before : " ".repeat(before.length()));
  }

  private boolean startsLine(int offset) {
    return skipBlanks(file.lineStart(file.line(offset))) >= offset;
  }

  private int skipBlanks(int offset) {
    int at = offset;
    while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
      at++;
    }
    return at;
  }
}
