package dev.splitlint.cli;

import picocli.AutoComplete;

final class CompletionCommand extends Action {

  CompletionCommand() {
    super("Print the completion script for bash and zsh.");
    arguments.command().usageMessage().footer("%nTo use it: source <(splitlint completion)");
  }

  @Override
  int run(Invocation caller) {
    caller.out().print(AutoComplete.bash("splitlint", Cli.commandLine()));
    return ExitStatus.CLEAN;
  }
}
