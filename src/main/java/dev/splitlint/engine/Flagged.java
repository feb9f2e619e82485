package dev.splitlint.engine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.finding.Severity;
import dev.splitlint.model.Change;
import dev.splitlint.model.Flag;
import dev.splitlint.model.Job;
import dev.splitlint.model.Located;
import dev.splitlint.model.Plan;
import dev.splitlint.model.Premise;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A finding while its rule is still adding to it. */
final class Flagged implements Flag {
  private final RuleCase rule;
  private final Located place;
  private final StringBuilder message;
  private final List<Fix> fixes = new ArrayList<>();
  private final Set<String> assumptions = new LinkedHashSet<>();

  Flagged(RuleCase rule, Located place, String message) {
    this.rule = rule;
    this.place = requireNonNull(place, "report.on needs a place");
    this.message = new StringBuilder(message);
  }

  @Override
  public Flag fix(@Nullable Change change) {
    Fix fix = change == null ? null : change.toFix();
    if (fix != null && fixes.stream().noneMatch(other -> other.title().equals(fix.title()))) {
      fixes.add(fix);
    }
    return this;
  }

  @Override
  public Flag suggest(@Nullable Plan plan) {
    if (plan != null) {
      message.append(' ').append(plan.advice());
      plan.changes().forEach(this::fix);
    }
    return this;
  }

  @Override
  public Flag restsOn(Premise... premises) {
    for (Premise premise : premises) {
      String assumption = premise.assumption();
      if (assumption != null) {
        assumptions.add(assumption);
      }
    }
    return this;
  }

  String id() {
    return RuleCase.idOf(rule.name());
  }

  boolean yieldsToAnyOf(List<Flagged> others) {
    for (int index = 0; !rule.yieldsTo().isEmpty() && index < others.size(); index++) {
      Flagged other = others.get(index);
      if (rule.yieldsTo().contains(other.id())
          && other.place.span().start() == place.span().start()) {
        return true;
      }
    }
    return false;
  }

  Finding toFinding(Job job, @Nullable Severity configured) {
    Severity severity =
        !assumptions.isEmpty() && rule.severity() == Severity.ERROR
            ? Severity.WARNING
            : rule.severity();
    String text =
        assumptions.isEmpty()
            ? message.toString()
            : message + " This assumes " + String.join(", and ", assumptions) + ".";
    return new Finding(
        id(),
        requireNonNullElse(configured, severity),
        place.span(),
        job.name(),
        place.subject(),
        text,
        fixes);
  }
}
