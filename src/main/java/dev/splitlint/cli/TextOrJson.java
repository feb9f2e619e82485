package dev.splitlint.cli;

import picocli.CommandLine.Option;

/** The format option of the commands that report no findings. */
final class TextOrJson {
  private enum Choice {
    TEXT,
    JSON
  }

  @Option(names = "--format", paramLabel = "FORMAT", description = "text or json.")
  private Choice format = Choice.TEXT;

  boolean isJson() {
    return format == Choice.JSON;
  }
}
