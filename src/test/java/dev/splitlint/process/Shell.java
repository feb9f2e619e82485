package dev.splitlint.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs bash in a folder of its own, with a home of its own. */
record Shell(Path folder, Map<String, String> environment) {
  static final Path CHECKOUT = Path.of("").toAbsolutePath();
  static final Path JAR = CHECKOUT.resolve("target/splitlint.jar");

  record Output(int status, String out, String err) {}

  /** A shell whose {@code splitlint} is the packaged jar, alone. */
  static Shell withJar(Path temporary) throws IOException {
    Path script = Files.createDirectories(temporary.resolve("bin")).resolve("splitlint");
    Files.writeString(
        script, "#!/bin/sh\nexec java -XX:TieredStopAtLevel=1 -jar \"$SPLITLINT_JAR\" \"$@\"\n");
    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    return in(temporary);
  }

  /** A shell whose {@code splitlint} is a link to the launcher. */
  static Shell withLauncher(Path temporary) throws IOException {
    Files.createSymbolicLink(
        Files.createDirectories(temporary.resolve("bin")).resolve("splitlint"),
        CHECKOUT.resolve("splitlint"));
    return in(temporary);
  }

  private static Shell in(Path temporary) throws IOException {
    Map<String, String> environment = new HashMap<>();
    environment.put(
        "PATH",
        temporary.resolve("bin")
            + ":"
            + Path.of(System.getProperty("java.home"), "bin")
            + ":"
            + System.getenv("PATH"));
    environment.put("HOME", Files.createDirectories(temporary.resolve("home")).toString());
    environment.put("TMPDIR", temporary.toString());
    environment.put("LANG", "C.UTF-8");
    environment.put("SPLITLINT_JAR", JAR.toString());
    for (String role : List.of("AUTHOR", "COMMITTER")) {
      environment.put("GIT_" + role + "_NAME", "test");
      environment.put("GIT_" + role + "_EMAIL", "test@example.com");
    }
    return new Shell(Files.createDirectories(temporary.resolve("work")), environment);
  }

  Shell write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
    return this;
  }

  Output run(String script) {
    try {
      Path err = Files.createTempFile(folder.getParent(), "err", "");
      ProcessBuilder builder =
          new ProcessBuilder("bash", "-c", script)
              .directory(folder.toFile())
              .redirectError(err.toFile());
      builder.environment().clear();
      builder.environment().putAll(environment);
      Process process = builder.start();
      process.getOutputStream().close();
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Output(process.waitFor(), out, Files.readString(err));
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(script, e);
    }
  }
}
