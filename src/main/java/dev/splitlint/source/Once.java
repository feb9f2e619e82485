package dev.splitlint.source;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out on first use. A failure is kept too, and thrown to every caller. */
public final class Once<T> {
  private final Supplier<T> source;
  private volatile @Nullable T value;
  private @Nullable SplitlintException failure;

  public Once(Supplier<T> source) {
    this.source = source;
  }

  public T get() {
    T known = value;
    return known != null ? known : load();
  }

  private synchronized T load() {
    if (failure != null) {
      throw failure;
    }
    try {
      T loaded = value != null ? value : source.get();
      value = loaded;
      return loaded;
    } catch (SplitlintException e) {
      failure = e;
      throw e;
    }
  }
}
