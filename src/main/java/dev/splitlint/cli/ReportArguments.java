package dev.splitlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.splitlint.cli.Arguments.Given;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Severity;
import dev.splitlint.lint.Linter;
import dev.splitlint.report.Format;
import dev.splitlint.report.ReportOptions;
import dev.splitlint.source.DiskTree;
import dev.splitlint.source.Repositories;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The options of the commands that report findings, and the reporting itself. */
final class ReportArguments {
  private final Given<Format> format;
  private final Given<Map<Format, Path>> outputs;
  private final Given<Severity> failOn;
  private final Given<Severity> show;
  final Given<Path> baseline;
  private final Given<Boolean> verbose;

  ReportArguments(Arguments arguments) {
    format =
        arguments.option(
            "--format",
            "FORMAT",
            Format.class,
            Format.TEXT,
            "For standard output: ${COMPLETION-CANDIDATES}.");
    outputs =
        arguments.pairs(
            "--output", "FORMAT=FILE", Format.class, Path.class, "Also write a format to a file.");
    failOn =
        arguments.option(
            "--fail-on",
            "SEVERITY",
            Severity.class,
            Severity.WARNING,
            "Exit 1 from this severity up (default: warning).");
    show =
        arguments.option(
            "--show",
            "SEVERITY",
            Severity.class,
            Severity.WARNING,
            "With info, list info findings one by one in text.");
    baseline =
        arguments.option(
            "--baseline",
            "FILE",
            Path.class,
            null,
            "Report only the findings that are not in a baseline.");
    verbose = arguments.flag("-v --verbose", "List the files that were skipped, and why.");
  }

  Linter configure(Linter linter) {
    return baseline.isPresent() ? linter.withBaseline(baseline.get()) : linter;
  }

  /** Writes the results to {@code out} and to any files, and gives the exit status. */
  int report(Results results, PrintWriter out, Invocation caller) throws IOException {
    Path root =
        requireNonNullElse(
            Repositories.rootOf(caller.workingDirectory(), DiskTree.whole()),
            caller.workingDirectory());
    format
        .get()
        .write(
            results,
            new ReportOptions(caller.colour(), show.get() == Severity.INFO, root, Cli.version()),
            out);
    for (Map.Entry<Format, Path> output : outputs.get().entrySet()) {
      try (Writer file =
          new BufferedWriter(
              new OutputStreamWriter(
                  Files.newOutputStream(caller.resolve(output.getValue())), UTF_8))) {
        output
            .getKey()
            .write(
                results,
                new ReportOptions(false, show.get() == Severity.INFO, root, Cli.version()),
                file);
      }
    }
    return status(results, caller);
  }

  int status(Results results, Invocation caller) {
    if (verbose.get()) {
      results
          .skipped()
          .forEach(
              skipped -> caller.note("Skipped " + skipped.file() + ": " + skipped.reason() + "."));
    }
    return caller.statusAfter(
        results.failures(),
        results.hasFindingAtLeast(failOn.get()) ? ExitStatus.FINDINGS : ExitStatus.CLEAN);
  }
}
