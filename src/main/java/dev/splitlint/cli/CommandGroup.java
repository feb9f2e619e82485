package dev.splitlint.cli;

import picocli.CommandLine;

/** A command that only holds others. */
class CommandGroup extends Action {
  CommandGroup(String description) {
    super(description);
  }

  final void add(String name, Action command) {
    arguments.command().addSubcommand(name, new CommandLine(command.arguments.command()));
  }

  @Override
  final int run(Invocation caller) {
    arguments.command().commandLine().usage(caller.err(), CommandLine.Help.Ansi.OFF);
    return ExitStatus.FAILURE;
  }
}
