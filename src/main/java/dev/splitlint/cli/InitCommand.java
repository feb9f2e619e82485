package dev.splitlint.cli;

import dev.splitlint.config.Config;
import dev.splitlint.ruletest.Scaffold;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;

final class InitCommand extends Action {

  InitCommand() {
    super("Write a starter .splitlint.yaml.");
  }

  @Override
  int run(Invocation caller) throws IOException {
    try {
      Scaffold.config(caller.workingDirectory());
    } catch (FileAlreadyExistsException e) {
      return caller.fail(Config.FILE_NAME + " already exists, and was left as it is");
    }
    caller.note("Wrote " + Config.FILE_NAME + ".");
    return ExitStatus.CLEAN;
  }
}
