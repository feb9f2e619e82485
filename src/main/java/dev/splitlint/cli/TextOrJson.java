package dev.splitlint.cli;

import dev.splitlint.cli.Arguments.Given;

/** The format option of the commands that report no findings. */
final class TextOrJson {
  private enum Choice {
    TEXT,
    JSON
  }

  private final Given<Choice> format;

  TextOrJson(Arguments arguments) {
    format = arguments.option("--format", "FORMAT", Choice.class, Choice.TEXT, "text or json.");
  }

  boolean isJson() {
    return format.get() == Choice.JSON;
  }
}
