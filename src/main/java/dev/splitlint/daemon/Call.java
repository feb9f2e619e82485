package dev.splitlint.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * One run that the launcher hands over, as files in the daemon's folder that share an id.
 *
 * <p>{@code ID.ask} holds NUL-ended words: the working directory, which streams are terminals, the
 * environment, an empty word and the arguments. The output goes to {@code ID.out} and {@code
 * ID.err}, which the launcher prints only once the run is whole. Lines on the pipe {@code ID.pipe}
 * tell it how things stand. The files are unlinked as soon as both sides have them open.
 */
public final class Call implements AutoCloseable {
  private final List<String> words;
  private final InputStream in;
  private final OutputStream out;
  private final OutputStream err;
  private final RandomAccessFile pipe;

  Call(Path folder, String id) throws IOException {
    Function<String, Path> file = extension -> folder.resolve(id + "." + extension);
    String ask = new String(Files.readAllBytes(file.apply("ask")), UTF_8);
    words = List.of(ask.substring(0, ask.length() - 1).split("\0", -1));
    in =
        Files.exists(file.apply("in"))
            ? Files.newInputStream(file.apply("in"))
            : InputStream.nullInputStream();
    out = Files.newOutputStream(file.apply("out"), StandardOpenOption.WRITE);
    err = Files.newOutputStream(file.apply("err"), StandardOpenOption.WRITE);
    // Opened to read as well, a pipe does not wait for a caller that may be gone.
    pipe = new RandomAccessFile(file.apply("pipe").toFile(), "rw");
    for (String extension : List.of("ask", "in", "out", "err", "pipe")) {
      Files.deleteIfExists(file.apply(extension));
    }
    tell("taken");
  }

  public Path workingDirectory() throws IOException {
    return Path.of(words.get(0)).toRealPath();
  }

  /** Holds 1 if standard output is a terminal, and 2 if standard error is. */
  public String terminals() {
    return words.get(1);
  }

  public Map<String, String> environment() {
    Map<String, String> environment = new HashMap<>();
    for (String variable : words.subList(2, endOfEnvironment())) {
      environment.put(
          variable.substring(0, variable.indexOf('=')),
          variable.substring(variable.indexOf('=') + 1));
    }
    return environment;
  }

  public List<String> arguments() {
    return words.subList(endOfEnvironment() + 1, words.size());
  }

  public InputStream in() {
    return in;
  }

  public OutputStream out() {
    return out;
  }

  public OutputStream err() {
    return err;
  }

  public void showProgress(String line) {
    try {
      tell("progress " + line);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void finish(int status) throws IOException {
    tell("exit " + status);
  }

  private int endOfEnvironment() {
    return 2 + words.subList(2, words.size()).indexOf("");
  }

  private void tell(String line) throws IOException {
    pipe.write((line + "\n").getBytes(UTF_8));
  }

  @Override
  public void close() throws IOException {
    in.close();
    out.close();
    err.close();
    pipe.close();
  }
}
