package dev.splitlint.tree;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keys and values.
 *
 * @param entries those written here, in order, repeats included
 * @param merges the mappings merged in with {@code <<}, the strongest first
 */
public record Mapping(List<Entry> entries, List<Mapping> merges, int start, int end, Layout layout)
    implements Node {
  public static final String MERGE_KEY = "<<";

  /** The entry that counts for a key: the last one here, or else a merged one. */
  public @Nullable Entry entry(String name) {
    for (int index = entries.size() - 1; index >= 0; index--) {
      if (entries.get(index).name().equals(name)) {
        return entries.get(index);
      }
    }
    for (Mapping merged : merges) {
      Entry entry = merged.entry(name);
      if (entry != null) {
        return entry;
      }
    }
    return null;
  }

  /** Whether one of its entries is written here, as opposed to merged in. */
  public boolean owns(Entry entry) {
    return merges.isEmpty() || entries.stream().anyMatch(own -> own.start() == entry.start());
  }

  /** One entry for each key, merged ones included. */
  public Collection<Entry> effectiveEntries() {
    Map<String, Entry> byName = new LinkedHashMap<>();
    collectInto(byName);
    return byName.values();
  }

  /** Every entry written here under a name, as XML repeats its elements. */
  public List<Entry> entriesNamed(String name) {
    return entries.stream().filter(entry -> entry.name().equals(name)).toList();
  }

  private void collectInto(Map<String, Entry> byName) {
    for (int index = merges.size() - 1; index >= 0; index--) {
      merges.get(index).collectInto(byName);
    }
    for (Entry entry : entries) {
      if (!entry.name().equals(MERGE_KEY)) {
        byName.put(entry.name(), entry);
      }
    }
  }
}
