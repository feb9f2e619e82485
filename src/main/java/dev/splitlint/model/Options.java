package dev.splitlint.model;

import dev.splitlint.source.Spelling;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One rule's options: its defaults, under what the config sets. */
public final class Options {
  private final String rule;
  private final Map<String, OptionValue> values = new LinkedHashMap<>();

  public Options(String rule, Collection<OptionValue> weakestFirst) {
    this.rule = rule;
    weakestFirst.forEach(value -> values.put(value.name(), value));
  }

  public String rule() {
    return rule;
  }

  public @Nullable String text(String name) {
    return get(name).text();
  }

  public @Nullable Long number(String name) {
    return get(name).number();
  }

  public @Nullable Double decimal(String name) {
    return get(name).decimal();
  }

  public List<String> texts(String name) {
    return get(name).texts();
  }

  public List<OptionValue> entries(String name) {
    return get(name).entries();
  }

  /** Whether no option has a value, as with a policy that has not been configured. */
  public boolean isEmpty() {
    return values.values().stream().allMatch(OptionValue::isEmpty);
  }

  private OptionValue get(String name) {
    OptionValue value = values.get(name);
    if (value == null) {
      throw new IllegalArgumentException(
          "there is no option " + name + ". " + Spelling.hint(name, values.keySet()));
    }
    return value;
  }
}
