package dev.splitlint.tree;

import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The smallest edits that add entries or items, laid out as their neighbours are. */
public final class Additions {
  private final SourceFile file;
  private final String text;
  private final boolean json;
  private final Typography typography;

  public Additions(Tree tree) {
    this.file = tree.file();
    this.text = tree.file().text();
    this.json = tree.isJson();
    this.typography = new Typography(tree);
  }

  /** Adds entries after a mapping's last one, quoted as that one is unless they must be strings. */
  public Edit append(Mapping mapping, Map<String, String> added, boolean asStrings) {
    List<Entry> entries = mapping.entries();
    Entry last = entries.isEmpty() ? null : entries.get(entries.size() - 1);
    return appendWritten(mapping, written(added, last, asStrings));
  }

  /** Adds {@code name} to a mapping, or fills it if it is empty, with the entries under it. */
  public Edit appendUnder(Mapping mapping, String name, Map<String, String> added) {
    List<String> written = written(added, null, false);
    Entry empty = mapping.entry(name);
    String value;
    if (mapping.layout() == Layout.FLOW) {
      value = " {" + String.join(", ", written) + "}";
    } else {
      String newLine = typography.newLineIn(mapping) + "  ";
      value = newLine + String.join(newLine, written);
    }
    if (empty == null || !mapping.owns(empty)) {
      return appendWritten(mapping, List.of(Quoting.as(keyStyle(null), name) + ":" + value));
    }
    return new Edit(text.indexOf(':', empty.key().end()) + 1, empty.end(), value);
  }

  /** Repeats the items from {@code first} to {@code last} in front of an earlier one. */
  public Edit copyBefore(Sequence list, int first, int last, int earlier) {
    int at = list.items().get(earlier).start();
    String separator =
        switch (list.layout()) {
          case FLOW -> "," + (typography.startsLine(at) ? typography.newLineAt(at) : " ");
          case BLOCK -> typography.newLineAt(typography.dashBefore(list, earlier)) + "- ";
          case XML -> typography.startsLine(at) ? typography.newLineAt(at) : "";
        };
    StringBuilder copy = new StringBuilder();
    for (Item item : list.items().subList(first, last + 1)) {
      copy.append(text, item.start(), item.end()).append(separator);
    }
    return Edit.insert(at, copy.toString());
  }

  /** Adds {@code <property>} elements after one, laid out as it is. */
  public Edit appendXmlProperties(Entry last, String prefix, Map<String, String> added) {
    String outer = typography.startsLine(last.start()) ? typography.newLineAt(last.start()) : "";
    int firstChild = text.indexOf('<', last.start() + 1);
    String inner =
        firstChild < last.end() && firstChild > 0 && typography.startsLine(firstChild)
            ? typography.newLineAt(firstChild)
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

  private Edit appendWritten(Mapping mapping, List<String> written) {
    List<Entry> entries = mapping.entries();
    if (entries.isEmpty()) {
      return Edit.insert(mapping.end() - 1, String.join(", ", written));
    }
    Entry last = entries.get(entries.size() - 1);
    if (mapping.layout() == Layout.BLOCK) {
      String newLine = typography.newLineIn(mapping);
      return Edit.insert(
          file.lineEnd(file.line(last.end())), newLine + String.join(newLine, written));
    }
    String separator =
        "," + (typography.startsLine(last.start()) ? typography.newLineAt(last.start()) : " ");
    return Edit.insert(last.end(), separator + String.join(separator, written));
  }

  private List<String> written(
      Map<String, String> added, @Nullable Entry model, boolean asStrings) {
    Scalar.Style valueStyle =
        model != null && model.value() instanceof Scalar scalar && !json
            ? scalar.style()
            : keyStyle(null);
    Scalar.Style style =
        asStrings && valueStyle != Scalar.Style.SINGLE_QUOTED
            ? Scalar.Style.DOUBLE_QUOTED
            : valueStyle;
    List<String> written = new ArrayList<>();
    added.forEach(
        (key, value) ->
            written.add(Quoting.as(keyStyle(model), key) + ": " + Quoting.as(style, value)));
    return written;
  }

  private Scalar.Style keyStyle(@Nullable Entry model) {
    if (model != null) {
      return model.key().style();
    }
    return json ? Scalar.Style.DOUBLE_QUOTED : Scalar.Style.PLAIN;
  }
}
