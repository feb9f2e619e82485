package dev.splitlint.hadoop;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Derives the text of the catalogue's resource, as {@link CatalogRow} reads it, from Hadoop's jars.
 */
final class CatalogSource {
  /** From the strictest parser to the most lenient. The last two do not nest. */
  private static final List<ValueType> NUMBERS =
      List.of(ValueType.INT, ValueType.LONG, ValueType.BYTES, ValueType.FLOAT);

  private static final Set<String> PLAIN_GETTERS = Set.of("get", "getRaw", "getTrimmed");

  /** The uber decision takes these as longs, but every job's tasks take them with getInt. */
  private static final Set<String> ALWAYS_INT =
      Set.of("mapreduce.map.memory.mb", "mapreduce.reduce.memory.mb");

  private final Map<HadoopRelease, ReleaseKeys> releases = new EnumMap<>(HadoopRelease.class);
  private final ReleaseKeys latest;
  private final ObsoleteKeys obsolete;

  CatalogSource() throws Exception {
    for (HadoopRelease release : HadoopRelease.values()) {
      releases.put(release, new ReleaseKeys(release));
    }
    latest = releases.get(HadoopRelease.V3);
    obsolete = new ObsoleteKeys(releases);
  }

  String text() {
    return releases.values().stream()
        .flatMap(keys -> keys.names.stream())
        .distinct()
        .sorted()
        .map(name -> row(name).stripTrailing() + "\n")
        .collect(Collectors.joining());
  }

  private String row(String name) {
    String declared = HadoopRelease.majors(release -> releases.get(release).names.contains(name));
    String unread = HadoopRelease.majors(release -> obsolete.contains(name, release));
    List<String> newNames = newNames(name);
    if (!newNames.isEmpty()) {
      return String.join("\t", name, declared, unread, String.join(",", newNames));
    }
    List<String> oldNames =
        latest.code.deprecations.keySet().stream()
            .filter(oldName -> newNames(oldName).contains(name))
            .sorted()
            .toList();
    List<String> spellings = Stream.concat(Stream.of(name), oldNames.stream()).toList();
    return String.join(
        "\t",
        name,
        declared,
        unread,
        "",
        (ALWAYS_INT.contains(name) ? ValueType.INT : type(spellings)).name(),
        String.join(",", oldNames),
        defaultValue(spellings));
  }

  /** Follows a name that was replaced more than once to the end. */
  private List<String> newNames(String name) {
    return latest.code.deprecations.getOrDefault(name, List.of()).stream()
        .filter(next -> !next.equals(name))
        .flatMap(next -> newNames(next).isEmpty() ? Stream.of(next) : newNames(next).stream())
        .toList();
  }

  /** The value on one line: the lists that span lines are trimmed when Hadoop reads them. */
  private String defaultValue(List<String> spellings) {
    return spellings.stream()
        .map(
            name ->
                latest.defaults.getOrDefault(name, "").strip().replaceAll("\\s*[\n\t]\\s*", " "))
        .filter(value -> !value.isEmpty())
        .findFirst()
        .orElse("");
  }

  /** The newest release that has the key must be seen to parse it, and Hadoop 2 must agree. */
  private ValueType type(List<String> spellings) {
    HadoopRelease newest =
        Stream.of(HadoopRelease.V3, HadoopRelease.V2, HadoopRelease.V1)
            .filter(release -> !Collections.disjoint(releases.get(release).names, spellings))
            .findFirst()
            .orElseThrow();
    Set<ValueType> parsers = parsers(newest, spellings);
    // An application may have a key of its own with a name as plain as "exit.code".
    if (parsers.isEmpty() || spellings.stream().noneMatch(Namespaces::isHadoops)) {
      return ValueType.TEXT;
    }
    parsers.addAll(parsers(HadoopRelease.V2, spellings));
    return mostLenient(parsers);
  }

  private Set<ValueType> parsers(HadoopRelease release, List<String> spellings) {
    Set<String> getters =
        spellings.stream()
            .flatMap(name -> releases.get(release).code.accessorsOf(name).stream())
            .filter(accessor -> accessor.startsWith("get"))
            .collect(Collectors.toSet());
    // Next to a parser, these only test for the key, copy it or log it.
    if (!PLAIN_GETTERS.containsAll(getters)) {
      getters =
          getters.stream()
              .filter(getter -> !PLAIN_GETTERS.contains(getter))
              .collect(Collectors.toSet());
    }
    return getters.stream()
        .map(CatalogSource::parser)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static ValueType parser(String getter) {
    return switch (getter) {
      case "getInt" -> ValueType.INT;
      case "getLong" -> ValueType.LONG;
      case "getLongBytes" -> ValueType.BYTES;
      case "getFloat", "getDouble" -> ValueType.FLOAT;
      case "getBoolean" -> ValueType.BOOLEAN;
      default -> ValueType.TEXT;
    };
  }

  private static ValueType mostLenient(Set<ValueType> parsers) {
    boolean nested =
        NUMBERS.containsAll(parsers)
            && !parsers.containsAll(Set.of(ValueType.BYTES, ValueType.FLOAT));
    return nested || parsers.size() == 1
        ? Collections.max(parsers, Comparator.comparing(NUMBERS::indexOf))
        : ValueType.TEXT;
  }
}
