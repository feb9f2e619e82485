package dev.splitlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.splitlint.cli.Arguments.Given;
import dev.splitlint.lint.Run;
import dev.splitlint.lint.Target;
import dev.splitlint.parse.Limits;
import dev.splitlint.parse.SourceReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files and folders that a command is given, or standard input. */
final class PathArguments {
  private static final Path STANDARD_INPUT = Path.of("-");

  final Given<List<Path>> paths;
  private final Given<Path> stdinName;

  PathArguments(Arguments arguments) {
    paths =
        arguments.paths("Files and folders (default: the current folder); - is standard input.");
    stdinName =
        arguments.option(
            "--stdin-name",
            "PATH",
            Path.class,
            Path.of("stdin"),
            "The path that standard input stands for.");
  }

  boolean readsStandardInput() {
    return paths.get().contains(STANDARD_INPUT);
  }

  List<Target> targets(Run run, Invocation caller) throws IOException {
    List<Path> named = new ArrayList<>(paths.get().isEmpty() ? List.of(Path.of("")) : paths.get());
    boolean piped = named.removeIf(STANDARD_INPUT::equals);
    List<Target> targets = new ArrayList<>(run.targets(named));
    if (piped) {
      byte[] bytes = caller.in().readNBytes(Limits.FILE_BYTES + 1);
      if (bytes.length > Limits.FILE_BYTES) {
        throw SourceReader.tooLarge("standard input");
      }
      targets.add(Target.ofText(caller.resolve(stdinName.get()), new String(bytes, UTF_8)));
    }
    return targets;
  }
}
