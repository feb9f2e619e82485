package dev.splitlint.config;

import dev.splitlint.engine.RuleBook;
import dev.splitlint.finding.RuleInfo;
import dev.splitlint.finding.Severity;
import dev.splitlint.model.OptionValue;
import dev.splitlint.model.Options;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.FieldReader;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Which rules are on for a file, with what severity and options. */
public final class RuleChoices implements RuleBook.Choices {
  public static final List<String> LEVELS = List.of("off", "on", "info", "warning", "error");
  private static final String SEVERITY = "severity";

  private final Map<String, String> levels = new HashMap<>();
  private final List<Options> options = new ArrayList<>();

  /**
   * Applies sections in order over the rules' defaults, and fails on anything unknown in them.
   *
   * @param othersExist whether there may be rules that are not loaded, whose ids are then let pass
   */
  public RuleChoices(
      Map<String, RuleInfo> rules, List<Config.RuleSection> sections, boolean othersExist) {
    Map<String, List<OptionValue>> values = new TreeMap<>();
    Map<String, Mapping> defaults = new HashMap<>();
    for (RuleInfo rule : rules.values()) {
      if (!rule.options().isEmpty()) {
        DeclaredOptions declared = DeclaredOptions.of(rule);
        defaults.put(rule.id(), declared.defaults());
        List<OptionValue> initial = new ArrayList<>();
        declared
            .defaults()
            .entries()
            .forEach(entry -> initial.add(new OptionValue(declared.tree(), entry)));
        values.put(rule.id(), initial);
      }
    }
    for (Config.RuleSection section : sections) {
      List<Problem> problems = new ArrayList<>();
      FieldReader fields = new FieldReader(section.tree(), problems);
      if (!othersExist) {
        fields.allowOnly(section.rules(), "rule", rules.keySet());
      }
      for (Entry rule : section.rules().effectiveEntries()) {
        if (rules.containsKey(rule.name())) {
          read(
              rule,
              fields,
              defaults.get(rule.name()),
              values.getOrDefault(rule.name(), new ArrayList<>()));
        }
      }
      ConfigReader.failOn(problems);
    }
    values.forEach(
        (id, chosen) -> {
          Options merged = new Options(id, chosen);
          if (isOn(id) && !merged.isEmpty()) {
            options.add(merged);
          }
        });
  }

  private void read(
      Entry rule, FieldReader fields, @Nullable Mapping defaults, List<OptionValue> values) {
    if (!(rule.value() instanceof Mapping chosen)) {
      level(rule.name(), rule, fields);
      return;
    }
    List<String> names = new ArrayList<>(List.of(SEVERITY));
    if (defaults != null) {
      defaults.entries().forEach(entry -> names.add(entry.name()));
    }
    fields.allowOnly(chosen, "option", names);
    if (!isOn(rule.name())) {
      levels.remove(rule.name());
    }
    level(rule.name(), chosen.entry(SEVERITY), fields);
    for (Entry option : chosen.effectiveEntries()) {
      Node declared = defaults == null ? null : defaults.at(option.name());
      if (declared != null) {
        checkShape(option, declared, fields);
        values.add(new OptionValue(fields.tree(), option));
      }
    }
  }

  private void level(String id, @Nullable Entry entry, FieldReader fields) {
    // A YAML tool that rewrites the config turns "off" into "false".
    boolean isFalse = entry != null && "false".equalsIgnoreCase(entry.value().textAt());
    String level = isFalse ? "off" : fields.choice(entry, LEVELS);
    if (level != null) {
      levels.put(id, level);
    }
  }

  private static void checkShape(Entry option, Node byDefault, FieldReader fields) {
    switch (DeclaredOptions.Shape.of(byDefault)) {
      case LIST -> fields.scalars(option);
      case MAPPING -> fields.mapping(option);
      case NUMBER ->
          fields.parsed(
              option, text -> DeclaredOptions.isNumber(text) ? text : null, "a number or a size");
      case TEXT -> fields.text(option);
    }
  }

  @Override
  public boolean isOn(String id) {
    return !"off".equals(levels.get(id));
  }

  @Override
  public @Nullable Severity severityOf(String id) {
    String level = levels.get(id);
    return level == null ? null : Severity.named(level);
  }

  @Override
  public List<Options> options() {
    return options;
  }
}
