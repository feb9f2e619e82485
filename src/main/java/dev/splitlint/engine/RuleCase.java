package dev.splitlint.engine;

import dev.splitlint.finding.RuleInfo;
import dev.splitlint.finding.Severity;
import java.util.List;
import java.util.function.Supplier;

/**
 * One DRL rule. A splitlint rule has one or more: the first is named {@code ID} or {@code ID: case}
 * and carries the metadata, and the others are named {@code ID: case}.
 *
 * @param yieldsTo the rules whose finding at the same place makes this one's needless
 * @param source the index of its file among those compiled
 */
record RuleCase(
    String name,
    Severity severity,
    String summary,
    String options,
    List<String> yieldsTo,
    int source,
    int line) {

  static String idOf(String name) {
    int colon = name.indexOf(':');
    return colon < 0 ? name : name.substring(0, colon);
  }

  String toLine() {
    return String.join(
        "\t",
        name,
        severity.name(),
        summary,
        options,
        String.join(",", yieldsTo),
        "" + source,
        "" + line);
  }

  static RuleCase fromLine(String text) {
    String[] parts = text.split("\t", -1);
    List<String> yieldsTo = parts[4].isEmpty() ? List.of() : List.of(parts[4].split(",", -1));
    return new RuleCase(
        parts[0],
        Severity.valueOf(parts[1]),
        parts[2],
        parts[3],
        yieldsTo,
        Integer.parseInt(parts[5]),
        Integer.parseInt(parts[6]));
  }

  RuleInfo describe(boolean builtIn, Supplier<String> page) {
    return new RuleInfo(idOf(name), summary, severity, builtIn, options, page);
  }
}
