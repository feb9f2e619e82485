package dev.splitlint.engine;

import static java.util.Objects.requireNonNull;

import dev.splitlint.model.Flag;
import dev.splitlint.model.Located;
import dev.splitlint.model.Report;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.AgendaFilter;
import org.kie.api.runtime.rule.Match;

/** Watches the rules fire on one job: knows which is reporting, and stops one that never ends. */
final class Firing implements AgendaFilter, Report {
  private static final int BASE_ALLOWANCE = 10_000;
  private static final int ALLOWANCE_PER_FACT = 100;

  private final Map<String, RuleCase> cases;
  private final Predicate<String> active;
  private final long allowance;
  private final List<Flagged> flagged;
  private final Map<String, Integer> firings = new HashMap<>();
  private @Nullable RuleCase current;

  static final class Runaway extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  Firing(Map<String, RuleCase> cases, Predicate<String> active, int facts, List<Flagged> flagged) {
    this.cases = cases;
    this.active = active;
    this.allowance = BASE_ALLOWANCE + (long) ALLOWANCE_PER_FACT * facts;
    this.flagged = flagged;
  }

  @Nullable RuleCase current() {
    return current;
  }

  @Override
  public boolean accept(Match match) {
    String name = match.getRule().getName();
    current = cases.get(name);
    int count = firings.getOrDefault(name, 0) + 1;
    firings.put(name, count);
    if (count > allowance) {
      throw new Runaway();
    }
    return active.test(RuleCase.idOf(name));
  }

  @Override
  public Flag on(Located place, String message, @Nullable Object... values) {
    Flagged flag =
        new Flagged(requireNonNull(current), place, MessageTemplate.fill(message, values));
    flagged.add(flag);
    return flag;
  }
}
