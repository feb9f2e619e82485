package dev.splitlint.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    description = "Print the completion script for bash and zsh.",
    footer = "%nTo use it: source <(splitlint completion)")
final class CompletionCommand implements Action {
  @Override
  public int run(Invocation caller) {
    caller.out().print(AutoComplete.bash("splitlint", Cli.commandLine()));
    return ExitStatus.CLEAN;
  }
}
