package dev.splitlint.dialect;

import static java.util.Objects.requireNonNull;

import dev.splitlint.job.Origin;
import dev.splitlint.job.Property;
import dev.splitlint.source.Quantities;
import dev.splitlint.tree.Additions;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Problem;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import dev.splitlint.tree.Templates;
import dev.splitlint.tree.Tree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads properties that are written as the keys and values of a mapping. */
final class MappingProperties {
  private final JobDraft job;
  private final Tree tree;
  private final List<String> prefixes;
  private final boolean nests;

  private MappingProperties(JobDraft job, List<String> prefixes, boolean nests) {
    this.job = job;
    this.tree = job.reading().tree();
    this.prefixes = prefixes;
    this.nests = nests;
  }

  /** Another tool's mapping, where a value that is not text is that tool's business. */
  static void flat(JobDraft job, Mapping mapping, List<String> prefixes) {
    new MappingProperties(job, prefixes, false).readAll(mapping, Origin.JOB);
    if (prefixes.size() == 1) {
      appendTo(job, mapping, prefixes.get(0));
    }
  }

  /** A job file's mapping, where nested keys mean the dotted key. */
  static void nested(JobDraft job, Mapping mapping, Origin origin) {
    new MappingProperties(job, List.of(""), true).readAll(mapping, origin);
    if (origin == Origin.JOB) {
      appendTo(job, mapping, "");
    }
  }

  /** A scalar's text as Hadoop will get it, or null if some tool fills it in first. */
  static @Nullable String valueOf(@Nullable Node node) {
    return node instanceof Scalar scalar
            && scalar.style() != Scalar.Style.OPAQUE
            && !Templates.holdsPlaceholder(scalar.text())
        ? scalar.text()
        : null;
  }

  /** The same from a tool that reads YAML 1.1, where {@code no} and {@code 1_000} are typed. */
  static @Nullable String typedValueOf(@Nullable Node node) {
    String text = valueOf(node);
    if (text == null || !(node instanceof Scalar scalar) || scalar.style() != Scalar.Style.PLAIN) {
      return text;
    }
    return switch (text) {
      case "yes", "Yes", "YES", "on", "On", "ON" -> "true";
      case "no", "No", "NO", "off", "Off", "OFF" -> "false";
      default ->
          text.contains("_") && Quantities.count(text) != null ? text.replace("_", "") : text;
    };
  }

  private static void appendTo(JobDraft job, Mapping mapping, String prefix) {
    job.appendWith(
        added -> {
          Map<String, String> prefixed = new LinkedHashMap<>();
          added.forEach((name, value) -> prefixed.put(prefix + name, value));
          return List.of(
              new Additions(job.reading().tree())
                  .append(mapping, prefixed, job.takesOnlyStrings()));
        });
  }

  private void readAll(Mapping mapping, Origin origin) {
    read(mapping, null, origin, mapping.start(), mapping);
  }

  /** Reads {@code mapping}, which is {@code whole} or has been merged into it. */
  private void read(
      Mapping mapping, @Nullable EntrySlot parent, Origin origin, int scope, Mapping whole) {
    job.reading().claim(mapping);
    for (int index = mapping.merges().size() - 1; index >= 0; index--) {
      Mapping merged = mapping.merges().get(index);
      read(merged, parent, Origin.MERGED, merged.start(), whole);
    }
    for (Entry entry : mapping.entries()) {
      String prefix = parent == null ? prefixOf(entry.name()) : "";
      if (prefix == null || entry.name().equals(Mapping.MERGE_KEY) || entry.key().isTemplate()) {
        continue;
      }
      EntrySlot slot = new EntrySlot(tree, mapping, entry, prefix, parent, job.takesOnlyStrings());
      if (!nests || !(entry.value() instanceof Mapping inner)) {
        add(slot, origin, scope);
      } else if (requireNonNull(whole.entry(entry.name())).start() == entry.start()) {
        // A merge is shallow: a nested mapping that is overridden is gone as a whole.
        read(inner, slot, origin, scope, inner);
      }
    }
  }

  private void add(EntrySlot slot, Origin origin, int scope) {
    Node value = slot.valueEntry().value();
    if (nests && value instanceof Sequence) {
      String message = slot.name() + " must be one value. Hadoop takes a list as text with commas.";
      job.reading()
          .problems()
          .add(new Problem(tree.span(slot.entry().key()), slot.name(), message, null));
    }
    boolean unset =
        !nests && value instanceof Scalar scalar && (scalar.isNull() || scalar.text().isEmpty());
    Property.Force force = unset ? Property.Force.BLANK : Property.Force.NORMAL;
    job.add(
        Property.of(
            slot.name(), nests ? valueOf(value) : typedValueOf(value), origin, scope, force, slot));
  }

  private @Nullable String prefixOf(String name) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)) {
        return prefix;
      }
    }
    return null;
  }
}
