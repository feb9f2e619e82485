package dev.splitlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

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
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that report findings, and the reporting itself. */
final class ReportArguments {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "For standard output: ${COMPLETION-CANDIDATES}.")
  Format format = Format.TEXT;

  @Option(
      names = "--output",
      paramLabel = "FORMAT=FILE",
      description = "Also write a format to a file.")
  Map<Format, Path> outputs = new LinkedHashMap<>();

  @Option(
      names = "--fail-on",
      paramLabel = "SEVERITY",
      description = "Exit 1 from this severity up (default: warning).")
  Severity failOn = Severity.WARNING;

  @Option(
      names = "--show",
      paramLabel = "SEVERITY",
      description = "With info, list info findings one by one in text.")
  Severity show = Severity.WARNING;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description = "Report only the findings that are not in a baseline.")
  @Nullable Path baseline;

  @Option(
      names = {"-v", "--verbose"},
      description = "List the files that were skipped, and why.")
  boolean verbose;

  Linter configure(Linter linter) {
    return baseline == null ? linter : linter.withBaseline(baseline);
  }

  /** Writes the results to {@code out} and to any files, and gives the exit status. */
  int report(Results results, PrintWriter out, Invocation caller) throws IOException {
    Path root =
        requireNonNullElse(
            Repositories.rootOf(caller.workingDirectory(), DiskTree.whole()),
            caller.workingDirectory());
    format.write(
        results,
        new ReportOptions(caller.colour(), show == Severity.INFO, root, Cli.version()),
        out);
    for (Map.Entry<Format, Path> output : outputs.entrySet()) {
      try (Writer file =
          new BufferedWriter(
              new OutputStreamWriter(
                  Files.newOutputStream(caller.resolve(output.getValue())), UTF_8))) {
        output
            .getKey()
            .write(
                results,
                new ReportOptions(false, show == Severity.INFO, root, Cli.version()),
                file);
      }
    }
    return status(results, caller);
  }

  int status(Results results, Invocation caller) {
    if (verbose) {
      results
          .skipped()
          .forEach(
              skipped -> caller.note("Skipped " + skipped.file() + ": " + skipped.reason() + "."));
    }
    return caller.statusAfter(
        results.failures(),
        results.hasFindingAtLeast(failOn) ? ExitStatus.FINDINGS : ExitStatus.CLEAN);
  }
}
