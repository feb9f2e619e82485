package dev.splitlint.cli;

import dev.splitlint.cli.Arguments.Given;
import dev.splitlint.lint.Linter;
import dev.splitlint.splits.Model;
import java.nio.file.Path;
import java.util.List;

/** The options of every command that reads jobs. */
final class LintOptions {
  private final Given<Model> model;
  private final Given<List<Path>> ruleDirs;

  LintOptions(Arguments arguments) {
    model =
        arguments.option(
            "--model", "MODEL", Model.class, null, "How to count: ${COMPLETION-CANDIDATES}.");
    ruleDirs = arguments.repeated("--rules", "DIR", Path.class, "Add a folder of team rules.");
    // The launcher acts on this one.
    arguments.flag("--daemon", "Use a resident process, started on demand.");
  }

  Linter linter(Invocation caller) {
    Linter linter = caller.linter();
    for (Path folder : ruleDirs.get()) {
      linter = linter.withRules(folder);
    }
    return model.isPresent() ? linter.withModel(model.get()) : linter;
  }
}
