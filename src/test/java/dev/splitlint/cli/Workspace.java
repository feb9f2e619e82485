package dev.splitlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A folder to write files in and run commands from, in this process. */
final class Workspace {
  static final String USELESS_GOAL =
      "api: mapred\ninput: {file_size: 10 GiB}\nproperties:\n  mapreduce.job.maps: 20\n";
  static final String CLEAN = USELESS_GOAL.replace("20", "200");

  private final Path root;
  private final Map<String, String> environment = new HashMap<>();
  private String input = "";
  private boolean terminal;

  record Result(int status, String out, String err) {
    JsonNode json() {
      try {
        return new ObjectMapper().readTree(out);
      } catch (IOException e) {
        throw new AssertionError("Not JSON: " + out + err, e);
      }
    }

    /** Each finding as {@code file:line rule}. */
    List<String> findings() {
      return json()
          .get("findings")
          .valueStream()
          .map(
              each ->
                  each.get("file").asText()
                      + ":"
                      + each.get("line")
                      + " "
                      + each.get("rule").asText())
          .toList();
    }
  }

  Workspace(Path temporary) throws IOException {
    root = Files.createDirectories(temporary.resolve("repo")).toRealPath();
    environment.put("PATH", System.getenv("PATH"));
    environment.put("HOME", temporary.resolve("home").toString());
  }

  Path path(String name) {
    return root.resolve(name).normalize();
  }

  Workspace write(String name, String text) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.writeString(path(name), text);
    return this;
  }

  String read(String name) throws IOException {
    return Files.readString(path(name));
  }

  Workspace withInput(String text) {
    input = text;
    return this;
  }

  Workspace onTerminal() {
    terminal = true;
    return this;
  }

  Workspace with(String variable, String value) {
    environment.put(variable, value);
    return this;
  }

  Result run(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    int status =
        Cli.run(
            List.of(arguments),
            new Invocation(
                root, environment, in, new PrintWriter(out), new PrintWriter(err), terminal, null));
    assertThat(err.toString()).doesNotContain("internal error", "\tat ");
    return new Result(status, out.toString(), err.toString());
  }

  Result json(String... arguments) {
    return run(
        Stream.concat(Arrays.stream(arguments), Stream.of("--format", "json"))
            .toArray(String[]::new));
  }

  Workspace git(String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of("git", "-c", "user.name=test", "-c", "user.email=test@example.com"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
    builder.environment().clear();
    builder.environment().putAll(environment);
    Process git = builder.start();
    String output = new String(git.getInputStream().readAllBytes(), UTF_8);
    assertThat(git.waitFor()).as(output).isZero();
    return this;
  }

  Workspace commit() throws Exception {
    return git("add", "--all").git("commit", "--allow-empty", "--message", "change");
  }
}
