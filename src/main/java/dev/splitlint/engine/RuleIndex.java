package dev.splitlint.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What is known of some compiled rules without loading them.
 *
 * @param build tells one compilation from another
 * @param models the generated classes that hold the rules
 * @param files the DRL files' names
 */
record RuleIndex(
    String build, List<String> models, List<String> files, List<RuleCase> cases, Set<String> ids) {
  RuleIndex(String build, List<String> models, List<String> files, List<RuleCase> cases) {
    this(build, models, files, cases, new HashSet<>());
    cases.forEach(each -> ids.add(RuleCase.idOf(each.name())));
  }

  static final String FILE_NAME = "rules.index";

  byte[] toBytes() {
    List<String> lines =
        new ArrayList<>(List.of(build, String.join("\t", models), String.join("\t", files)));
    cases.forEach(each -> lines.add(each.toLine()));
    return String.join("\n", lines).getBytes(UTF_8);
  }

  static RuleIndex fromBytes(byte[] bytes) {
    String[] lines = new String(bytes, UTF_8).split("\n", -1);
    List<RuleCase> cases = new ArrayList<>();
    for (int index = 3; index < lines.length; index++) {
      cases.add(RuleCase.fromLine(lines[index]));
    }
    return new RuleIndex(
        lines[0], List.of(lines[1].split("\t", -1)), List.of(lines[2].split("\t", -1)), cases);
  }
}
