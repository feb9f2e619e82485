package dev.splitlint.cli;

import dev.splitlint.cli.Arguments.Given;
import dev.splitlint.finding.Results;
import dev.splitlint.git.Git;
import dev.splitlint.lint.Linter;
import dev.splitlint.review.Reviewer;
import java.io.IOException;

final class ReviewCommand extends Action {
  private final LintOptions lint = new LintOptions(arguments);
  private final ReportArguments report = new ReportArguments(arguments);

  private final Given<String> base =
      arguments.required("--base", "REF", String.class, "The branch that the change is for.");

  private final Given<Boolean> trustChange =
      arguments.flag(
          "--trust-change", "Use the change's own config, baseline and rules. Rules are code.");

  ReviewCommand() {
    super("Report the findings that a change introduces, and its effect on map counts.");
  }

  @Override
  int run(Invocation caller) throws IOException {
    Results results;
    try (ProgressLine progress = ProgressLine.of(caller)) {
      Linter linter = report.configure(lint.linter(caller)).withProgress(progress);
      results =
          new Reviewer(
                  linter,
                  Git.around(caller.workingDirectory(), caller.environment()),
                  trustChange.get())
              .review(base.get());
    }
    return report.report(results, caller.out(), caller);
  }
}
