package dev.splitlint.tree;

import dev.splitlint.source.Quantities;
import dev.splitlint.source.Span;
import dev.splitlint.source.Spelling;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads splitlint's own fields, in job files and the config, and notes each that is wrong. */
public final class FieldReader {
  private final Tree tree;
  private final List<Problem> problems;

  public FieldReader(Tree tree, List<Problem> problems) {
    this.tree = tree;
    this.problems = problems;
  }

  public Tree tree() {
    return tree;
  }

  public int problemCount() {
    return problems.size();
  }

  public void reject(Entry entry, String message) {
    Span span = entry.value() instanceof Scalar ? tree.span(entry) : tree.span(entry.key());
    reject(span, entry.name(), message);
  }

  public void reject(Span span, String subject, String message) {
    problems.add(new Problem(span, subject, message, null));
  }

  /** Notes a word that was surely meant to be another. */
  public void respell(Scalar word, String what, String meant) {
    String message = "Unknown " + what + " " + word.text() + ". Did you mean " + meant + "?";
    problems.add(new Problem(tree.span(word), word.text(), message, meant));
  }

  /** A key that is a slip away from a field which its mapping lacks. */
  public record NearMiss(Entry entry, String meant) {
    /** Whether it has just the field's letters, in another case or order. */
    public boolean isScrambled() {
      int[] letters = entry.name().toLowerCase(Locale.ROOT).chars().sorted().toArray();
      return Arrays.equals(letters, meant.chars().sorted().toArray());
    }
  }

  /** Notes the near misses that pass a test, where keys other than the fields are welcome. */
  public void respellNearMisses(Mapping mapping, List<String> fields, Predicate<NearMiss> isSlip) {
    for (Entry entry :
        mapping.merges().isEmpty() ? mapping.entries() : mapping.effectiveEntries()) {
      String name = entry.name();
      String meant =
          fields.contains(name) ? null : Spelling.nearest(name, fields, name.length() > 7 ? 2 : 1);
      if (meant != null
          && mapping.entry(meant) == null
          && isSlip.test(new NearMiss(entry, meant))) {
        respell(entry.key(), "field", meant);
      }
    }
  }

  /** A path in a field, taken from the folder of the file that holds it. */
  public @Nullable Path path(Entry entry, @Nullable String text) {
    try {
      return text == null ? null : tree.file().path().resolveSibling(text).normalize();
    } catch (InvalidPathException e) {
      reject(entry, entry.name() + " is not a path: " + e.getReason() + ".");
      return null;
    }
  }

  public List<Path> paths(Entry entry) {
    return texts(entry).stream().map(text -> path(entry, text)).filter(Objects::nonNull).toList();
  }

  /** Notes every key that is not one of those allowed, and every key that is given twice. */
  public void allowOnly(Mapping mapping, String what, Collection<String> allowed) {
    for (Entry entry : mapping.effectiveEntries()) {
      if (!allowed.contains(entry.name())) {
        String hint = Spelling.hint(entry.name(), allowed);
        reject(
            tree.span(entry.key()),
            entry.name(),
            "Unknown " + what + " " + entry.name() + ". " + hint);
      }
    }
    rejectRepeats(mapping, allowed);
  }

  /** Notes each of the named keys that is given twice, since the first would be lost. */
  public void rejectRepeats(Mapping mapping, Collection<String> names) {
    Set<String> seen = new HashSet<>();
    for (Entry entry : mapping.entries()) {
      if (names.contains(entry.name()) && !seen.add(entry.name())) {
        reject(tree.span(entry.key()), entry.name(), entry.name() + " is given twice. Keep one.");
      }
    }
  }

  /** A field's text; null if it is absent, empty, a template or not text. */
  public @Nullable String text(@Nullable Entry entry) {
    if (entry == null) {
      return null;
    }
    if (entry.value() instanceof Scalar scalar) {
      return scalar.isNull() || scalar.isTemplate() ? null : scalar.text().strip();
    }
    reject(entry, entry.name() + " must be one value, not a list or a mapping.");
    return null;
  }

  /** Parses a field's text; {@code expected} ends the sentence "NAME must be". */
  public <T> @Nullable T parsed(
      @Nullable Entry entry, Function<String, @Nullable T> parser, String expected) {
    String text = text(entry);
    if (entry == null || text == null) {
      return null;
    }
    T value = parser.apply(text);
    if (value == null) {
      reject(entry, entry.name() + " must be " + expected + ", not " + text + ".");
    }
    return value;
  }

  public @Nullable Long count(@Nullable Entry entry) {
    return parsed(entry, Quantities::count, "a whole number, 0 or more");
  }

  public @Nullable Long size(@Nullable Entry entry) {
    return parsed(entry, Quantities::size, "a size from 0 to under 8 EiB, such as 64 MiB");
  }

  public @Nullable Long positiveSize(@Nullable Entry entry) {
    Long size = size(entry);
    if (entry != null && size != null && size == 0) {
      reject(entry, entry.name() + " must be above 0.");
      return null;
    }
    return size;
  }

  /** One of a fixed set of words, in any letter case. */
  public @Nullable String choice(@Nullable Entry entry, List<String> choices) {
    String text = text(entry);
    if (entry == null || text == null) {
      return null;
    }
    String word = text.toLowerCase(Locale.ROOT);
    if (choices.contains(word)) {
      return word;
    }
    String meant = Spelling.nearest(word, choices, word.length() > 3 ? 2 : 1);
    // In a short word a changed letter makes another word, as lzo is no slip for lz4.
    if (meant != null && (word.length() > 3 || meant.length() != word.length())) {
      respell((Scalar) entry.value(), entry.name(), meant);
    } else {
      reject(
          entry,
          entry.name() + " must be one of " + String.join(", ", choices) + ", not " + text + ".");
    }
    return null;
  }

  public @Nullable Mapping mapping(@Nullable Entry entry) {
    if (entry == null || isEmptyOrTemplate(entry.value())) {
      return null;
    }
    if (entry.value() instanceof Mapping mapping) {
      return mapping;
    }
    reject(entry, entry.name() + " must be a mapping of keys to values.");
    return null;
  }

  /** One mapping, or a list of them. */
  public List<Mapping> mappings(@Nullable Entry entry) {
    return each(entry, Mapping.class, "a mapping, or a list of mappings");
  }

  /** One value, or a list of them. */
  public List<Scalar> scalars(@Nullable Entry entry) {
    return each(entry, Scalar.class, "a value, or a list of values");
  }

  public List<String> texts(@Nullable Entry entry) {
    return scalars(entry).stream().map(Scalar::text).toList();
  }

  private <T extends Node> List<T> each(@Nullable Entry entry, Class<T> type, String expected) {
    if (entry == null || (entry.value() instanceof Scalar scalar && scalar.isNull())) {
      return List.of();
    }
    List<Item> items =
        entry.value() instanceof Sequence list
            ? list.items()
            : List.of(new Item(entry.value(), entry.valueStart(), entry.end()));
    List<T> found = new ArrayList<>();
    for (Item item : items) {
      if (type.isInstance(item.value())) {
        found.add(type.cast(item.value()));
      } else {
        reject(tree.span(item.value()), entry.name(), entry.name() + " must be " + expected + ".");
      }
    }
    return found;
  }

  private static boolean isEmptyOrTemplate(Node node) {
    return node instanceof Scalar scalar && (scalar.isNull() || scalar.isTemplate());
  }
}
