package dev.splitlint.job;

import static java.util.Objects.requireNonNull;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.hadoop.Key;
import dev.splitlint.source.Edit;
import dev.splitlint.tree.Removals;
import dev.splitlint.tree.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns amendments into text edits, or into none where that could do harm. */
public final class AmendmentEdits {
  private AmendmentEdits() {}

  public static List<Edit> of(ResolvedJob job, List<Amendment> amendments) {
    List<Edit> edits = new ArrayList<>();
    Deque<Property> removed = new ArrayDeque<>();
    Map<String, String> added = new LinkedHashMap<>();
    for (Amendment amendment : amendments) {
      Property old = amendment.old();
      String name = amendment.name();
      if (old == null) {
        added.put(requireNonNull(name), requireNonNull(amendment.value()));
      } else if (old.origin() != Origin.JOB || breaksOthers(job, old, name)) {
        return List.of();
      } else if (name == null) {
        removed.add(old);
      } else if (!edits.addAll(
          old.slot().rewrite(name.equals(old.name()) ? null : name, amendment.value()))) {
        return List.of();
      }
    }
    // A new setting takes the place of one that goes, which also keeps their mapping from emptying.
    while (!removed.isEmpty() && !added.isEmpty()) {
      String name = added.keySet().iterator().next();
      if (!edits.addAll(removed.pop().slot().rewrite(name, added.remove(name)))) {
        return List.of();
      }
    }
    for (Property property : removed) {
      if (!edits.addAll(property.slot().remove())) {
        return List.of();
      }
    }
    if (!added.isEmpty() && !edits.addAll(job.spec().appender().apply(added))) {
      return List.of();
    }
    return harmless(job.spec().tree(), edits);
  }

  /** The edits in text order, or none if they collide or would change another value too. */
  public static List<Edit> harmless(Tree tree, List<Edit> edits) {
    Removals removals = new Removals(tree);
    List<Edit> ordered = new ArrayList<>();
    for (Edit edit : Edit.inTextOrder(edits)) {
      Edit last = ordered.isEmpty() ? null : ordered.get(ordered.size() - 1);
      if (tree.isAliased(edit) || removals.disturbsBlockText(edit)) {
        return List.of();
      } else if (last == null || last.end() <= edit.start()) {
        ordered.add(edit);
      } else if (last.text().isEmpty() && edit.text().isEmpty()) {
        ordered.set(
            ordered.size() - 1, Edit.delete(last.start(), Math.max(last.end(), edit.end())));
      } else {
        return List.of();
      }
    }
    return ordered;
  }

  /** Whether a rename would double a key, or a removal would leave a variable unresolved. */
  private static boolean breaksOthers(ResolvedJob job, Property old, @Nullable String name) {
    if (old.name().equals(name)) {
      return false;
    }
    // Another tool's template looks a key up by its very spelling, from anywhere in the file.
    if (job.spec().extent() != Extent.WHOLE
        && job.spec().tree().lookedUp().get().contains(old.name())) {
      return true;
    }
    String newKey = name == null ? null : Catalog.currentName(name);
    for (Property other : job.spec().properties()) {
      if (other.isOwn() && other.key().equals(newKey) && !other.isSameWritingAs(old)) {
        return true;
      }
      if (other.value() != null && other.value().contains("${") && refersTo(other.value(), old)) {
        return true;
      }
    }
    return false;
  }

  private static boolean refersTo(String value, Property property) {
    Key declared = property.declared();
    return value.contains("${" + property.key() + "}")
        || (declared != null
            && declared.oldNames().stream().anyMatch(name -> value.contains("${" + name + "}")));
  }
}
