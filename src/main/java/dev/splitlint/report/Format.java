package dev.splitlint.report;

import dev.splitlint.finding.Results;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;

/** The ways to write a run's results. */
public enum Format {
  TEXT,
  JSON,
  SARIF,
  GITHUB,
  GITLAB,
  RDJSON,
  JUNIT,
  MARKDOWN;

  /** Writes the results and flushes the writer, which stays open. */
  public void write(Results results, ReportOptions options, Writer out) throws IOException {
    Writer buffer = new BufferedWriter(out, 1 << 16);
    switch (this) {
      case TEXT -> new TextReport(options, buffer).write(results);
      case JSON -> new JsonReport(options, buffer).write(results);
      case SARIF -> new SarifReport(options, buffer).write(results);
      case GITHUB -> new GithubReport(options, buffer).write(results);
      case GITLAB -> new GitlabReport(options, buffer).write(results);
      case RDJSON -> new RdjsonReport(options, buffer).write(results);
      case JUNIT -> new JunitReport(options, buffer).write(results);
      case MARKDOWN -> new MarkdownReport(options, buffer).write(results);
    }
    buffer.flush();
  }

  /** The name on the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
