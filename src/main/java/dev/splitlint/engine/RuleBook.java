package dev.splitlint.engine;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.RuleInfo;
import dev.splitlint.finding.Severity;
import dev.splitlint.model.Job;
import dev.splitlint.model.Options;
import dev.splitlint.source.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The built-in rules together with a team's. Safe to share between threads. */
public final class RuleBook {
  private final @Nullable RuleBase team;
  private final Map<String, RuleInfo> rules = BuiltInRules.describe();
  private final Set<String> yieldedTo = new HashSet<>();

  /** What a project has chosen for each rule. */
  public interface Choices {
    boolean isOn(String id);

    /** The severity that replaces the rule's own, if any. */
    @Nullable Severity severityOf(String id);

    List<Options> options();
  }

  /**
   * Loads the rules, compiling the team's unless they are cached.
   *
   * @param cacheFolder null to keep no cache
   */
  public RuleBook(List<RuleSource> teamRules, @Nullable Path cacheFolder) {
    BuiltInRules.cases().forEach(each -> yieldedTo.addAll(each.yieldsTo()));
    team =
        teamRules.isEmpty()
            ? null
            : TeamRules.load(
                teamRules.stream().map(RuleSource::file).toList(), new RuleCache(cacheFolder));
    List<RuleCase> cases = team == null ? List.of() : team.index().cases();
    for (RuleCase each : cases) {
      String id = RuleCase.idOf(each.name());
      RuleSource source = teamRules.get(each.source());
      if (rules.computeIfAbsent(id, unused -> each.describe(false, source.page())).builtIn()) {
        throw DrlFile.failure(
            source.file(), each.line(), "duplicate rule id " + id + ": a built-in rule has it.");
      }
      yieldedTo.addAll(each.yieldsTo());
    }
    for (RuleCase each : cases) {
      for (String id : each.yieldsTo()) {
        if (!rules.containsKey(id)) {
          throw DrlFile.failure(
              teamRules.get(each.source()).file(),
              each.line(),
              "@yields_to names an unknown rule " + id + ". " + Spelling.hint(id, rules.keySet()));
        }
      }
    }
  }

  public static boolean isValidId(String id) {
    return id.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*");
  }

  /** Every rule, sorted by id. */
  public Map<String, RuleInfo> rules() {
    return Collections.unmodifiableMap(rules);
  }

  public List<Finding> check(Job job, Choices choices) {
    // A rule that is off still fires if others yield to it, or its fault would only be renamed.
    Predicate<String> active = id -> choices.isOn(id) || yieldedTo.contains(id);
    List<Flagged> flagged = new ArrayList<>();
    for (RuleBase base : BuiltInRules.basesFor(job, choices.options())) {
      base.run(job, choices.options(), active, flagged);
    }
    if (team != null) {
      team.run(job, choices.options(), active, flagged);
    }
    List<Finding> findings = new ArrayList<>();
    Set<String> said = new HashSet<>();
    for (Flagged each : flagged) {
      if (choices.isOn(each.id()) && !each.yieldsToAnyOf(flagged)) {
        Finding finding = each.toFinding(job, choices.severityOf(each.id()));
        // A rule can match one fault in several ways.
        if (said.add(finding.rule() + " " + finding.span().start() + " " + finding.message())) {
          findings.add(finding);
        }
      }
    }
    return findings;
  }
}
