package dev.splitlint.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CompletableFuture;

/** A git command that has been started. */
final class Running {
  private final String name;
  private final Process process;
  private int otherSuccess;

  Running(String name, Process process) {
    this.name = name;
    this.process = process;
  }

  Process process() {
    return process;
  }

  void alsoAccept(int status) {
    otherSuccess = status;
  }

  /** Waits for the end, and gives the standard output or throws git's complaint. */
  String output() {
    // Warnings, one a file, can fill their pipe while the output is still being read.
    CompletableFuture<String> complaint =
        CompletableFuture.supplyAsync(
            () -> textOf(process.getErrorStream()), task -> new Thread(task).start());
    String output = textOf(process.getInputStream());
    try {
      int status = process.waitFor();
      if (status != 0 && status != otherSuccess) {
        throw new SplitlintException(
            "git " + name + ": " + complaint.join().lines().findFirst().orElse("no answer"));
      }
      return output;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SplitlintException("git " + name + " was interrupted", e);
    }
  }

  private static String textOf(InputStream stream) {
    try (stream) {
      return new String(stream.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw SplitlintException.about("git", e);
    }
  }
}
