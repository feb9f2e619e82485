package dev.splitlint.cli;

import dev.splitlint.cli.Arguments.Given;
import dev.splitlint.config.Config;
import dev.splitlint.engine.RuleBook;
import dev.splitlint.lint.Linter;
import dev.splitlint.lint.Run;
import dev.splitlint.report.Palette;
import dev.splitlint.report.Terminal;
import dev.splitlint.ruletest.FixtureRunner;
import dev.splitlint.ruletest.Scaffold;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;

final class RuleCommand extends CommandGroup {

  RuleCommand() {
    super("Write and test team rules.");
    add("new", new New());
    add("test", new TestRules());
  }

  /** The config's rule folders. With no project above, the default one here. */
  private static List<Path> ruleDirs(Invocation caller) {
    Config config = caller.linter().newRun().projectOf(caller.workingDirectory()).config();
    boolean noProject = config.folder().getParent() == null;
    return (noProject ? Config.defaults(caller.workingDirectory()) : config).ruleDirs();
  }

  static final class New extends Action {
    private final Given<String> id =
        arguments.parameter(
            "ID",
            String.class,
            true,
            "In lower case with hyphens, naming the fault: missing-owner.");

    New() {
      super("Scaffold a working rule, with its page and fixtures.");
    }

    @Override
    int run(Invocation caller) throws IOException {
      List<Path> folders = ruleDirs(caller);
      if (!RuleBook.isValidId(id.get())) {
        return caller.fail("a rule's id is in lower case with hyphens, such as missing-owner");
      }
      if (new RuleBook(List.of(), null).rules().containsKey(id.get())) {
        return caller.fail("a built-in rule is called " + id.get());
      }
      if (folders.isEmpty()) {
        return caller.fail(
            "rule_dirs in the config is empty, so there is nowhere to write the rule");
      }
      Run names = caller.linter().newRun();
      try {
        Scaffold.rule(folders.get(0), id.get())
            .forEach(file -> caller.out().println(Terminal.plain(names.nameOf(file))));
      } catch (FileAlreadyExistsException e) {
        return caller.fail(names.nameOf(Path.of(e.getFile())) + " already exists");
      }
      caller.note("Edit the rule and its fixtures, then run: splitlint rule test");
      return ExitStatus.CLEAN;
    }
  }

  static final class TestRules extends Action {
    private final Given<Path> folder =
        arguments.parameter(
            "DIR", Path.class, false, "A folder of rules, or one rule's (default: rule_dirs).");

    private final Given<Boolean> builtIn =
        arguments.flag(
            "--built-in", "DIR is splitlint's own rules folder, which is compiled already.");

    TestRules() {
      super("Run rules against their fixtures.");
    }

    @Override
    int run(Invocation caller) {
      List<Path> folders =
          folder.isPresent() ? List.of(caller.resolve(folder.get())) : ruleDirs(caller);
      Linter linter = caller.linter();
      for (Path each : builtIn.get() ? List.<Path>of() : folders) {
        linter = linter.withRules(each);
      }
      FixtureRunner runner = new FixtureRunner(linter);
      List<FixtureRunner.Outcome> outcomes =
          folders.stream().flatMap(each -> runner.runUnder(each).stream()).toList();
      if (outcomes.isEmpty()) {
        return caller.fail("no rules found. Start one with: splitlint rule new ID");
      }
      List<FixtureRunner.Outcome> failed =
          outcomes.stream().filter(outcome -> !outcome.complaints().isEmpty()).toList();
      failed.forEach(outcome -> print(outcome, caller));
      caller
          .out()
          .println((outcomes.size() - failed.size()) + " passed, " + failed.size() + " failed");
      return failed.isEmpty() ? ExitStatus.CLEAN : ExitStatus.FINDINGS;
    }

    private static void print(FixtureRunner.Outcome outcome, Invocation caller) {
      Palette palette = caller.palette();
      caller
          .out()
          .println(
              palette.bold(Terminal.plain("FAIL " + outcome.fixture()))
                  + palette.dim("  (- expected, + actual)"));
      for (String complaint : outcome.complaints()) {
        String line = Terminal.plain(complaint);
        caller
            .out()
            .println(
                "  "
                    + (line.startsWith("-")
                        ? palette.red(line)
                        : line.startsWith("+") ? palette.green(line) : line));
      }
    }
  }
}
