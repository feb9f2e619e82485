package dev.splitlint.lint;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.splitlint.config.RuleChoices;
import dev.splitlint.engine.BuiltInRules;
import dev.splitlint.filter.Suppression;
import dev.splitlint.filter.Suppressor;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.finding.Severity;
import dev.splitlint.job.AmendmentEdits;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.model.Job;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Span;
import dev.splitlint.source.Spelling;
import dev.splitlint.tree.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes one loaded file to its findings: the rules, then suppressions, then the baseline. */
final class FileLinter {
  private final LoadedFile file;
  private final Project project;
  private final RuleChoices choices;
  private final Suppressor suppressor;
  private final List<Finding> findings = new ArrayList<>();
  private final List<Integer> jobStarts = new ArrayList<>();

  private FileLinter(LoadedFile file) {
    this.file = file;
    this.project = file.project();
    this.choices = project.choicesFor(file.source().path());
    this.suppressor = new Suppressor(Suppression.in(file.source(), file.quoted()));
  }

  static List<Finding> lint(LoadedFile file) {
    return file.skipReason() != null ? List.of() : new FileLinter(file).run();
  }

  private List<Finding> run() {
    if (file.syntaxError() != null) {
      report(BuiltInRules.SYNTAX_ERROR, file.syntaxError(), byHand("Correct the syntax"));
    }
    Set<String> reported = new HashSet<>();
    for (Problem problem : file.allProblems()) {
      // Jobs that share an anchor share its mistakes.
      if (reported.add(problem.span().start() + problem.message())) {
        report(BuiltInRules.INVALID_JOB, problem, respelling(problem));
      }
    }
    for (ResolvedJob job : file.jobs()) {
      for (Finding finding : project.book().check(new Job(job, project.model()), choices)) {
        add(finding);
      }
    }
    if (file.syntaxError() == null) {
      for (Suppressor.Unused unused : suppressor.unused()) {
        reportUnused(unused);
      }
    }
    findings.sort(Finding.IN_TEXT_ORDER);
    return project.notInBaseline(findings);
  }

  private void add(Finding finding) {
    if (!suppressor.suppresses(finding) && project.reports(finding.rule())) {
      findings.add(suppressor.leavingNoOrphans(finding));
    }
  }

  private void report(String rule, Problem problem, Fix fix) {
    if (choices.isOn(rule)) {
      Severity severity =
          requireNonNullElse(
              choices.severityOf(rule),
              requireNonNull(project.book().rules().get(rule)).severity());
      add(
          new Finding(
              rule,
              severity,
              problem.span(),
              jobAt(problem.span()),
              problem.subject(),
              problem.message(),
              List.of(fix)));
    }
  }

  private void reportUnused(Suppressor.Unused unused) {
    String id = unused.id();
    Set<String> ids = project.book().rules().keySet();
    boolean mayBeNeeded = ids.contains(id) ? !choices.isOn(id) : project.mayHaveUnloadedRules();
    if (mayBeNeeded || id.equals(BuiltInRules.UNUSED_SUPPRESSION)) {
      return;
    }
    String message = "There is no " + id + " finding for this comment to suppress.";
    if (!ids.contains(id)) {
      message =
          id.isEmpty()
              ? "This comment names no rule, so it suppresses nothing."
              : "Unknown rule " + id + ". " + Spelling.hint(id, ids);
    }
    Fix removal =
        new Fix(
            "Remove the suppression", false, null, ids.contains(id) ? unused.removal() : List.of());
    report(BuiltInRules.UNUSED_SUPPRESSION, new Problem(unused.span(), id, message, null), removal);
  }

  private Fix respelling(Problem problem) {
    String word = problem.respelling();
    if (word == null) {
      return byHand("Correct " + problem.subject());
    }
    Span span = problem.span();
    int quote = "\"'".indexOf(span.file().text().charAt(span.start())) >= 0 ? 1 : 0;
    List<Edit> edits = List.of(new Edit(span.start() + quote, span.end() - quote, word));
    return new Fix(
        "Write " + word,
        false,
        null,
        AmendmentEdits.harmless(file.jobs().get(0).spec().tree(), edits));
  }

  private static Fix byHand(String title) {
    return new Fix(title, false, null, List.of());
  }

  /** The last job that starts at or before a place. */
  private @Nullable String jobAt(Span span) {
    List<ResolvedJob> jobs = file.jobs();
    if (jobStarts.isEmpty()) {
      jobs.forEach(job -> jobStarts.add(job.spec().span().start()));
    }
    int found = Collections.binarySearch(jobStarts, span.start());
    return jobs.isEmpty()
        ? null
        : jobs.get(found >= 0 ? found : Math.max(0, -found - 2)).spec().name();
  }
}
