package dev.splitlint.cli;

import dev.splitlint.lsp.EditorServer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Serve an editor over standard input and output.")
final class LspCommand implements Action {
  @Option(names = "--stdio", description = "Does nothing. Some editors always pass it.")
  boolean stdio;

  @Override
  public int run(Invocation caller) {
    // The protocol counts bytes, so it cannot go through the caller's writer.
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    return EditorServer.serve(caller.linter(), Cli.version(), caller.in(), out);
  }
}
