package dev.splitlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.splitlint.lint.Run;
import dev.splitlint.lint.Target;
import dev.splitlint.parse.Limits;
import dev.splitlint.parse.SourceReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The files and folders that a command is given, or standard input. */
final class PathArguments {
  private static final Path STANDARD_INPUT = Path.of("-");

  @Parameters(
      paramLabel = "PATH",
      arity = "0..*",
      parameterConsumer = InBulk.class,
      description = "Files and folders (default: the current folder); - is standard input.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--stdin-name",
      paramLabel = "PATH",
      description = "The path that standard input stands for.")
  Path stdinName = Path.of("stdin");

  /** Takes a run of paths at once. Matched one by one, 10,000 of them cost over 100 ms. */
  static final class InBulk implements CommandLine.IParameterConsumer {
    @Override
    @SuppressWarnings("JdkObsolete") // The signature is picocli's.
    public void consumeParameters(Stack<String> args, ArgSpec parameter, CommandSpec command) {
      List<Path> paths = parameter.getValue();
      do {
        paths.add(Path.of(args.pop()));
      } while (!args.isEmpty() && !args.peek().startsWith("-"));
    }
  }

  boolean readsStandardInput() {
    return paths.contains(STANDARD_INPUT);
  }

  List<Target> targets(Run run, Invocation caller) throws IOException {
    List<Path> named = new ArrayList<>(paths.isEmpty() ? List.of(Path.of("")) : paths);
    boolean piped = named.removeIf(STANDARD_INPUT::equals);
    List<Target> targets = new ArrayList<>(run.targets(named));
    if (piped) {
      byte[] bytes = caller.in().readNBytes(Limits.FILE_BYTES + 1);
      if (bytes.length > Limits.FILE_BYTES) {
        throw SourceReader.tooLarge("standard input");
      }
      targets.add(Target.ofText(caller.resolve(stdinName), new String(bytes, UTF_8)));
    }
    return targets;
  }
}
