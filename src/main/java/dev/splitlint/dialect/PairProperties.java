package dev.splitlint.dialect;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.job.Origin;
import dev.splitlint.job.Property;
import dev.splitlint.job.Slot;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Span;
import dev.splitlint.source.Words;
import dev.splitlint.tree.Additions;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Layout;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Removals;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import dev.splitlint.tree.Templates;
import dev.splitlint.tree.Tree;
import dev.splitlint.tree.TreeEditor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads properties that are written as a name and a value side by side. */
final class PairProperties {
  private PairProperties() {}

  /** Reads {@code <property>} elements, whose parts are child elements or attributes. */
  static void xml(JobDraft job, Mapping configuration, String prefix) {
    Tree tree = job.reading().tree();
    String text = tree.file().text();
    int first = job.properties().size();
    int scope = configuration.start();
    int previousEnd = scope;
    for (Entry element : configuration.entries()) {
      // What follows {% if %} or {% else %} need not be rendered together with what came before.
      if (Templates.holdsStatement(text.substring(previousEnd, element.start()))) {
        scope = element.start();
      }
      previousEnd = element.end();
      if (element.name().equals("configuration")) {
        job.xml(element.value(), prefix);
      } else if (element.name().equals("property") && element.value() instanceof Mapping pair) {
        add(job, pair, prefix, scope, () -> new Removals(tree).remove(configuration, element));
        job.appendWith(
            added -> List.of(new Additions(tree).appendXmlProperties(element, prefix, added)));
      }
    }
    if (scope != configuration.start()) {
      hideAlternatives(job, first);
    }
  }

  /** A key that two branches of a template set has no one value, and no branch is for new keys. */
  private static void hideAlternatives(JobDraft job, int first) {
    Map<String, Integer> scopes = new HashMap<>();
    Set<String> alternatives = new HashSet<>();
    for (Property property : job.properties().subList(first, job.properties().size())) {
      Integer other = scopes.put(property.key(), property.scope());
      if (other != null && other != property.scope()) {
        alternatives.add(property.key());
      }
    }
    job.filledIn(property -> alternatives.contains(property.key())).appendWith(added -> List.of());
  }

  /** Reads the {@code {name: k, value: v}} items of a list. */
  static void listed(JobDraft job, Sequence list) {
    Tree tree = job.reading().tree();
    for (int index = 0; index < list.items().size(); index++) {
      int item = index;
      if (list.items().get(index).value() instanceof Mapping pair) {
        add(job, pair, "", list.start(), () -> new Removals(tree).remove(list, item, item));
      }
    }
  }

  static boolean namesHadoopKey(Node node) {
    Entry name =
        node instanceof Mapping pair && part(pair, "value") != null ? namePart(pair) : null;
    return name != null
        && name.value() instanceof Scalar key
        && Catalog.isHadoopKey(key.text().trim());
  }

  private static void add(
      JobDraft job, Mapping pair, String prefix, int scope, Supplier<Edit> removal) {
    Entry name = namePart(pair);
    if (name == null
        || !(name.value() instanceof Scalar key)
        || key.isTemplate()
        || !key.text().trim().startsWith(prefix)) {
      return;
    }
    job.reading().claim(pair);
    Entry value = part(pair, "value");
    Entry isFinal = part(pair, "final");
    Property.Force force = Property.Force.NORMAL;
    if (value == null
        || (value.value() instanceof Scalar scalar
            && !scalar.isTemplate()
            && (scalar.text().isEmpty() || scalar.isNull()))) {
      force = Property.Force.BLANK;
    } else if (isFinal != null && "true".equals(MappingProperties.valueOf(isFinal.value()))) {
      force = Property.Force.FINAL;
    }
    Slot slot = new PairSlot(job.reading().tree(), name, value, prefix, removal);
    String text = value == null ? null : MappingProperties.typedValueOf(value.value());
    job.add(
        Property.of(
            key.text().trim().substring(prefix.length()), text, Origin.JOB, scope, force, slot));
  }

  private static @Nullable Entry namePart(Mapping pair) {
    Entry name = part(pair, "name");
    return name != null || pair.layout() == Layout.XML ? name : part(pair, "key");
  }

  private static @Nullable Entry part(Mapping pair, String name) {
    Entry entry = pair.entry(name);
    if (entry != null) {
      return entry;
    }
    return pair.entry(pair.layout() == Layout.XML ? "@" + name : Words.capitalised(name));
  }

  private record PairSlot(
      Tree tree, Entry name, @Nullable Entry value, String prefix, Supplier<Edit> removal)
      implements Slot {
    @Override
    public Span span() {
      return value == null || value.start() < name.start()
          ? tree.span(name)
          : tree.file().span(name.start(), value.end());
    }

    @Override
    public List<Edit> rewrite(@Nullable String newName, @Nullable String newValue) {
      TreeEditor editor = new TreeEditor(tree);
      List<Edit> edits = new ArrayList<>();
      if (newName != null) {
        edits.add(editor.replaceValue(name, prefix + newName));
      }
      if (newValue != null) {
        // <value/> has no room for text, and an entity is not ours to drop.
        if (value == null
            || !(value.value() instanceof Scalar old)
            || old.style() == Scalar.Style.OPAQUE
            || value.valueStart() == value.end()) {
          return List.of();
        }
        edits.add(editor.replaceValue(value, newValue));
      }
      return edits;
    }

    @Override
    public List<Edit> remove() {
      return List.of(removal.get());
    }
  }
}
