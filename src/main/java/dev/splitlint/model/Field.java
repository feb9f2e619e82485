package dev.splitlint.model;

import dev.splitlint.job.AmendmentEdits;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Quantities;
import dev.splitlint.source.Secrets;
import dev.splitlint.source.Span;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Item;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import dev.splitlint.tree.Tree;
import dev.splitlint.tree.TreeEditor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A field of the job's mapping other than its properties, such as a team's own {@code owner}. */
public final class Field implements Located {
  private final Job job;
  private final String name;
  private final Entry entry;

  private Field(Job job, String name, Entry entry) {
    this.job = job;
    this.name = name;
    this.entry = entry;
  }

  static List<Field> allOf(Job job) {
    List<Field> fields = new ArrayList<>();
    Mapping mapping = job.resolved().spec().fields();
    if (mapping != null) {
      collect(job, mapping, "", fields);
    }
    return fields;
  }

  private static void collect(Job job, Mapping mapping, String stem, List<Field> fields) {
    for (Entry entry : mapping.effectiveEntries()) {
      if (!entry.name().equals("properties")) {
        fields.add(new Field(job, stem + entry.name(), entry));
        if (entry.value() instanceof Mapping inner) {
          collect(job, inner, stem + entry.name() + ".", fields);
        }
      }
    }
  }

  public String name() {
    return name;
  }

  public @Nullable String text() {
    return entry.value().textAt();
  }

  public @Nullable Long number() {
    String text = text();
    return text == null ? null : Quantities.size(text);
  }

  /** The values of a list, or the one value. */
  public List<String> texts() {
    List<Item> items =
        entry.value() instanceof Sequence list
            ? list.items()
            : List.of(new Item(entry.value(), 0, 0));
    return items.stream().map(item -> item.value().textAt()).filter(Objects::nonNull).toList();
  }

  public Change set(Object value) {
    Tree tree = job.resolved().spec().tree();
    List<Edit> edits =
        entry.value() instanceof Scalar
            ? List.of(new TreeEditor(tree).replaceValue(entry, value.toString()))
            : List.of();
    Long mapsAfter = job.resolved().prediction().count().maps();
    boolean mayChangeCount =
        List.of("hadoop", "api", "format", "input").contains(name.split("\\.", -1)[0]);
    return new Change(
        "set " + name + ": " + value,
        AmendmentEdits.harmless(tree, edits),
        mayChangeCount ? null : mapsAfter);
  }

  @Override
  public Span span() {
    Tree tree = job.resolved().spec().tree();
    return entry.value() instanceof Scalar ? tree.span(entry) : tree.span(entry.key());
  }

  @Override
  public String subject() {
    return name;
  }

  @Override
  public String toString() {
    return text() == null || Secrets.isSecretName(name) ? name : name + ": " + text();
  }
}
