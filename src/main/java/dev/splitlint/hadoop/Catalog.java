package dev.splitlint.hadoop;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Every key that Hadoop 1, 2 or 3 declares. Any thread may ask. */
public final class Catalog {
  /** Unknown names are remembered too, and a long-lived process meets no end of them. */
  private static final int MAX_REMEMBERED = 20_000;

  private static final CatalogFile FILE = new CatalogFile();
  private static final Map<String, Optional<CatalogRow>> ROWS = new ConcurrentHashMap<>();
  private static final Map<String, Optional<String>> MEANT = new ConcurrentHashMap<>();

  private Catalog() {}

  /** The key with this current or deprecated name, under its current name. */
  public static @Nullable Key find(String name) {
    CatalogRow row = row(name);
    if (row == null) {
      return null;
    }
    return row.key() != null ? row.key() : find(row.newNames().get(0));
  }

  /** The names that replace a deprecated one in Hadoop 3. Any other name has none. */
  public static List<String> replacements(String oldName) {
    CatalogRow row = row(oldName);
    return row == null ? List.of() : row.newNames();
  }

  /** Whether the last release of this major version knows this very spelling. */
  public static boolean declaredIn(String name, HadoopVersion version) {
    CatalogRow row = row(name);
    return row != null && row.declaredIn(version);
  }

  /** Whether this is a key of an earlier version that nothing reads in this one. */
  public static boolean obsoleteIn(String name, HadoopVersion version) {
    CatalogRow row = row(name);
    return row != null && row.obsoleteIn(version);
  }

  /** The current name of the key that an unknown name was surely meant to be, if there is one. */
  public static @Nullable String nearest(String unknownName) {
    if (Namespaces.rootOf(unknownName) == null || row(unknownName) != null) {
      return null;
    }
    Optional<String> meant = MEANT.get(unknownName);
    if (meant == null) {
      String spelling = NearMiss.intended(unknownName, FILE);
      Key key = spelling == null ? null : find(spelling);
      meant = remember(MEANT, unknownName, key == null ? null : key.name());
    }
    return meant.orElse(null);
  }

  /** Whether a name is a key, or a near miss of one, that no other software is likely to have. */
  public static boolean isHadoopKey(String name) {
    return (Namespaces.isHadoops(name) && row(name) != null) || nearest(name) != null;
  }

  /** Every key once, in the order of its current name. */
  public static List<Key> all() {
    return FILE.namesStartingWith("").stream()
        .filter(name -> replacements(name).isEmpty())
        .map(name -> requireNonNull(find(name)))
        .toList();
  }

  /** The name that all of a setting's spellings share. An unknown name is its own. */
  public static String currentName(String name) {
    Key declared = find(name);
    return declared == null ? name : declared.name();
  }

  private static @Nullable CatalogRow row(String name) {
    Optional<CatalogRow> row = ROWS.get(name);
    if (row == null) {
      row = remember(ROWS, name, FILE.row(name));
    }
    return row.orElse(null);
  }

  private static <T> Optional<T> remember(
      Map<String, Optional<T>> answers, String name, @Nullable T answer) {
    if (answers.size() >= MAX_REMEMBERED) {
      answers.clear();
    }
    Optional<T> remembered = Optional.ofNullable(answer);
    answers.put(name, remembered);
    return remembered;
  }
}
