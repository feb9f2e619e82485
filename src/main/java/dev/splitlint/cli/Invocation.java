package dev.splitlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.splitlint.lint.CacheFolder;
import dev.splitlint.lint.Linter;
import dev.splitlint.report.Palette;
import dev.splitlint.report.Terminal;
import java.io.BufferedWriter;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All that a command knows of its caller. The daemon builds one for each call, so no command reads
 * the process's own directory, environment or streams.
 *
 * @param progress draws a line on the caller's terminal, over the last; null if there is none
 */
public record Invocation(
    Path workingDirectory,
    Map<String, String> environment,
    InputStream in,
    PrintWriter out,
    PrintWriter err,
    boolean outIsTerminal,
    @Nullable Consumer<String> progress) {

  static PrintWriter writerOn(OutputStream stream) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 15));
  }

  boolean colour() {
    return outIsTerminal
        && environment.getOrDefault("NO_COLOR", "").isEmpty()
        && !"dumb".equals(environment.get("TERM"));
  }

  Palette palette() {
    return new Palette(colour());
  }

  Path resolve(Path path) {
    return Linter.in(workingDirectory).resolve(path);
  }

  Linter linter() {
    return Linter.in(workingDirectory).withCache(CacheFolder.of(environment));
  }

  /** Writes a line that may hold users' text to standard error. */
  void note(String message) {
    out.flush();
    err.println(Terminal.plain(message));
  }

  /** Says what could not be done, and gives the exit status for it. */
  int fail(String message) {
    note("splitlint: " + message);
    return ExitStatus.FAILURE;
  }

  int statusAfter(List<String> failures, int otherwise) {
    failures.forEach(this::fail);
    return failures.isEmpty() ? otherwise : ExitStatus.FAILURE;
  }
}
