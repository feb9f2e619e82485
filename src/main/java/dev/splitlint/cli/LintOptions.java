package dev.splitlint.cli;

import dev.splitlint.lint.Linter;
import dev.splitlint.splits.Model;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads jobs. */
final class LintOptions {
  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "How to count: ${COMPLETION-CANDIDATES}.")
  @Nullable Model model;

  @Option(names = "--rules", paramLabel = "DIR", description = "Add a folder of team rules.")
  List<Path> ruleDirs = new ArrayList<>();

  /**
   * The launcher acts on it. It reaches Java only in a run that the daemon serves or cannot serve.
   */
  @Option(names = "--daemon", description = "Use a resident process, started on demand.")
  boolean daemon;

  Linter linter(Invocation caller) {
    Linter linter = caller.linter();
    for (Path folder : ruleDirs) {
      linter = linter.withRules(folder);
    }
    return model == null ? linter : linter.withModel(model);
  }
}
