package dev.splitlint.cli;

import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;

/** A command: the arguments that it declares in its fields, and what it does with them. */
abstract class Action {
  final Arguments arguments;

  Action(String description) {
    arguments = new Arguments(CommandSpec.wrapWithoutInspection(this), description);
  }

  /** Gives the exit status. */
  abstract int run(Invocation caller) throws IOException;
}
