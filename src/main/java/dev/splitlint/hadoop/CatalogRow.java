package dev.splitlint.hadoop;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One spelling's line in the catalogue. Its tab-separated columns are the name, the major versions
 * that declare it, those in which it is obsolete, and its new names. A current name has no new
 * names, and goes on with its type, old names and default. Empty columns at the end are left off.
 */
final class CatalogRow {
  private final String[] columns;
  private final @Nullable Key key;

  CatalogRow(String line) {
    columns = line.split("\t", -1);
    key =
        newNames().isEmpty()
            ? new Key(name(), type(), column(6).isEmpty() ? null : column(6), names(5))
            : null;
  }

  String name() {
    return column(0);
  }

  boolean declaredIn(HadoopVersion version) {
    return lists(1, version);
  }

  boolean obsoleteIn(HadoopVersion version) {
    return lists(2, version);
  }

  List<String> newNames() {
    return names(3);
  }

  /** Null if the name is deprecated. */
  @Nullable Key key() {
    return key;
  }

  /** Not {@code valueOf}, whose reflection is slow the first time. */
  private ValueType type() {
    for (ValueType type : ValueType.values()) {
      if (type.name().equals(column(4))) {
        return type;
      }
    }
    throw new IllegalStateException("The catalogue has no type for " + name());
  }

  private boolean lists(int index, HadoopVersion version) {
    return column(index).indexOf('0' + version.major()) >= 0;
  }

  private List<String> names(int index) {
    return column(index).isEmpty() ? List.of() : List.of(column(index).split(",", -1));
  }

  private String column(int index) {
    return index < columns.length ? columns[index] : "";
  }
}
