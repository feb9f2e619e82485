package dev.splitlint.job;

import dev.splitlint.source.Edit;
import dev.splitlint.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text that holds one property. Each way of writing a property knows how to edit itself. */
public interface Slot {
  /** The property's name and value. */
  Span span();

  /** Gives it a new name, a new value or both; null keeps what is there. Empty if it cannot. */
  List<Edit> rewrite(@Nullable String name, @Nullable String value);

  /** Empty if it cannot be removed. */
  List<Edit> remove();

  /** A place that is never edited. */
  static Slot readOnly(Span span) {
    return new Slot() {
      @Override
      public Span span() {
        return span;
      }

      @Override
      public List<Edit> rewrite(@Nullable String name, @Nullable String value) {
        return List.of();
      }

      @Override
      public List<Edit> remove() {
        return List.of();
      }
    };
  }
}
