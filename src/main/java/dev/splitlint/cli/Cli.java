package dev.splitlint.cli;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.engine.BrokenRuleException;
import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Parses a command line and runs its command. */
public final class Cli {
  private static final List<String> COMMANDS =
      List.of(
          "check",
          "explain",
          "plan",
          "review",
          "post",
          "rules",
          "rule",
          "facts",
          "init",
          "daemon",
          "lsp",
          "schema",
          "completion");

  private Cli() {}

  public static int run(List<String> args, Invocation caller) {
    try {
      int status = dispatch(args, caller);
      // Output that was lost, to a full disk or a closed pipe, must not read as a clean run.
      return (caller.out().checkError() && status == ExitStatus.CLEAN)
          ? ExitStatus.FAILURE
          : status;
    } catch (CommandLine.ParameterException e) {
      return usageError(e, caller);
    } catch (SplitlintException | BrokenRuleException | InvalidPathException e) {
      return caller.fail(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      return caller.fail(
          SplitlintException.about(
                  e instanceof FileSystemException known ? known.getFile() : "output", e)
              .getMessage());
    } catch (OutOfMemoryError e) {
      return caller.fail("out of memory. Give Java more, as in SPLITLINT_JAVA_OPTS=-Xmx2g");
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      return caller.fail(
          "internal error: "
              + e
              + " at "
              + Arrays.stream(e.getStackTrace())
                  .findFirst()
                  .map(Object::toString)
                  .orElse("an unknown place"));
    } finally {
      caller.out().flush();
      caller.err().flush();
    }
  }

  static String version() {
    return requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  /** The whole tree of commands, for help and completion. */
  static CommandLine commandLine() {
    return commandLine(COMMANDS);
  }

  private static CommandLine commandLine(List<String> commands) {
    CommandGroup root =
        new CommandGroup(
            "Lints Hadoop job configurations, and says how many maps each job will get.");
    CommandSpec spec = root.arguments.command().name("splitlint");
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    spec.usageMessage()
        .footer("%nExit status: 0 clean, 1 findings, 2 splitlint could not do its job.");
    for (String name : commands) {
      root.add(name, command(name));
    }
    return new CommandLine(spec)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true)
        .setUsageHelpWidth(100);
  }

  private static Action command(String name) {
    return switch (name) {
      case "check" -> new CheckCommand();
      case "explain" -> new ExplainCommand();
      case "plan" -> new PlanCommand();
      case "review" -> new ReviewCommand();
      case "post" -> new PostCommand();
      case "rules" -> new RulesCommand();
      case "rule" -> new RuleCommand();
      case "facts" -> new FactsCommand();
      case "init" -> new InitCommand();
      case "daemon" -> new DaemonCommand();
      case "lsp" -> new LspCommand();
      case "schema" -> new SchemaCommand();
      case "completion" -> new CompletionCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }

  private static int dispatch(List<String> args, Invocation caller) throws IOException {
    // Only the command that is named is built, so that the others' classes are never loaded.
    boolean named = !args.isEmpty() && COMMANDS.contains(args.get(0));
    CommandLine root = commandLine(named ? args.subList(0, 1) : COMMANDS);
    List<CommandLine> parsed = root.parseArgs(args.toArray(String[]::new)).asCommandLineList();
    CommandLine last = parsed.get(parsed.size() - 1);
    if (root.isVersionHelpRequested()) {
      caller.out().println("splitlint " + version());
      return ExitStatus.CLEAN;
    }
    if (root.isUsageHelpRequested() || last.isUsageHelpRequested()) {
      last.usage(caller.out(), CommandLine.Help.Ansi.OFF);
      return ExitStatus.CLEAN;
    }
    return ((Action) last.getCommandSpec().userObject()).run(caller);
  }

  private static int usageError(CommandLine.ParameterException error, Invocation caller) {
    caller.fail(String.valueOf(error.getMessage()));
    CommandLine.UnmatchedArgumentException.printSuggestions(error, caller.err());
    caller.note("Try '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitStatus.FAILURE;
  }
}
