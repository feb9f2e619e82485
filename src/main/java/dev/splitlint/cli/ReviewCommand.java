package dev.splitlint.cli;

import dev.splitlint.finding.Results;
import dev.splitlint.git.Git;
import dev.splitlint.lint.Linter;
import dev.splitlint.review.Reviewer;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Report the findings that a change introduces, and its effect on map counts.")
final class ReviewCommand implements Action {
  @Mixin LintOptions lint = new LintOptions();
  @Mixin ReportArguments report = new ReportArguments();

  @Option(
      names = "--base",
      paramLabel = "REF",
      required = true,
      description = "The branch that the change is for.")
  String base = "";

  @Option(
      names = "--trust-change",
      description = "Use the change's own config, baseline and rules. Rules are code.")
  boolean trustChange;

  @Override
  public int run(Invocation caller) throws IOException {
    Results results;
    try (ProgressLine progress = ProgressLine.of(caller)) {
      Linter linter = report.configure(lint.linter(caller)).withProgress(progress);
      results =
          new Reviewer(
                  linter, Git.around(caller.workingDirectory(), caller.environment()), trustChange)
              .review(base);
    }
    return report.report(results, caller.out(), caller);
  }
}
