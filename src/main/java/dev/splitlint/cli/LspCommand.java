package dev.splitlint.cli;

import dev.splitlint.lsp.EditorServer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;

final class LspCommand extends Action {

  LspCommand() {
    super("Serve an editor over standard input and output.");
    arguments.flag("--stdio", "Does nothing. Some editors always pass it.");
  }

  @Override
  int run(Invocation caller) {
    // The protocol counts bytes, so it cannot go through the caller's writer.
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    return EditorServer.serve(caller.linter(), Cli.version(), caller.in(), out);
  }
}
