package dev.splitlint.cli;

import picocli.CommandLine.Command;

@Command(description = "Serve an editor over standard input and output.")
final class LspCommand implements Action {
  @Override
  public int run(Invocation caller) {
    return caller.fail("lsp is not implemented");
  }
}
