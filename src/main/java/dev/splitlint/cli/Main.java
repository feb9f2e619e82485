package dev.splitlint.cli;

import dev.splitlint.engine.BuiltInRules;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The process's entry point. */
public final class Main {
  private static final Set<String> RUN_RULES = Set.of("check", "review", "lsp");

  private Main() {}

  public static void main(String[] args) {
    if (args.length > 0 && RUN_RULES.contains(args[0])) {
      loadRulesMeanwhile();
    }
    // picocli would otherwise load all of java.time and java.sql, for types that no option has.
    System.setProperty("picocli.converters.excludes", "java\\.(time|sql)\\..*");
    // Standard output is for results alone, whatever a library or a team's rule prints.
    System.setOut(System.err);
    // The launcher says which streams are terminals. Java itself can only tell that all are.
    String terminals = System.getProperty("splitlint.terminals");
    if (terminals == null) {
      terminals = hasConsole() ? "12" : "";
    }
    PrintWriter out = Invocation.writerOn(new FileOutputStream(FileDescriptor.out));
    PrintWriter err = Invocation.writerOn(new FileOutputStream(FileDescriptor.err));
    Consumer<String> progress = terminals.contains("2") ? line -> err.append(line).flush() : null;
    Path folder = Path.of("").toAbsolutePath();
    System.exit(
        Cli.run(
            List.of(args),
            new Invocation(
                folder, System.getenv(), System.in, out, err, terminals.contains("1"), progress)));
  }

  @SuppressWarnings(
      "SystemConsoleNull") // The java.base console is null unless there is a terminal.
  private static boolean hasConsole() {
    System.setProperty("jdk.console", "java.base");
    return System.console() != null;
  }

  private static void loadRulesMeanwhile() {
    Thread loader = new Thread(BuiltInRules::warmUp, "splitlint-rules");
    loader.setDaemon(true);
    loader.start();
  }
}
