package dev.splitlint.cli;

import picocli.CommandLine.Command;

@Command(description = "Print the JSON Schemas of the job file and the config.")
final class SchemaCommand implements Action {
  @Override
  public int run(Invocation caller) {
    return caller.fail("schema is not implemented");
  }
}
