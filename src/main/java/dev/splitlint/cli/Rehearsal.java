package dev.splitlint.cli;

import dev.splitlint.report.Format;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the everyday commands once, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes the examples folder and an empty one to write in. */
  public static void main(String[] args) throws IOException {
    Path examples = Path.of(args[0]);
    Path scratch = Files.createDirectories(Path.of(args[1]));
    Map<String, String> environment = new HashMap<>(System.getenv());
    // A git hook that starts the first build has these pointing into its own repository.
    environment.keySet().removeIf(name -> name.startsWith("GIT_"));
    environment.put("XDG_CACHE_HOME", scratch.toString());
    List<List<String>> commands = new ArrayList<>();
    for (Format format : Format.values()) {
      commands.add(List.of("check", ".", "--format", format.toString()));
    }
    commands.add(List.of("check", "--diff", "--unsafe-fixes"));
    commands.add(List.of("explain"));
    commands.add(List.of("explain", "--format", "json"));
    commands.add(List.of("plan", "jobs/daily-clicks.yaml", "--maps", "20"));
    commands.add(List.of("rules"));
    commands.add(List.of("review", "--base", "HEAD"));
    commands.add(List.of("check", "--changed", "listings/clicks.ls"));
    PrintWriter nowhere = Invocation.writerOn(OutputStream.nullOutputStream());
    for (List<String> command : commands) {
      Cli.run(
          command,
          new Invocation(
              examples, environment, InputStream.nullInputStream(), nowhere, nowhere, false, null));
    }
    Main.main(new String[] {"check", examples.resolve("jobs").toString()});
  }
}
