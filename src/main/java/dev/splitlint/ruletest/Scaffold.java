package dev.splitlint.ruletest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.splitlint.config.Config;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** Writes the files that a user starts from. It never overwrites one. */
public final class Scaffold {
  private static final String PLACEHOLDER = "RULE-ID";

  private Scaffold() {}

  /** Writes a working rule with its page and fixtures into a new folder, and gives the files. */
  public static List<Path> rule(Path ruleDir, String id) throws IOException {
    Path folder = Files.createDirectory(Files.createDirectories(ruleDir).resolve(id));
    List<Path> written = new ArrayList<>();
    for (String name :
        List.of(PLACEHOLDER + ".drl", PLACEHOLDER + ".md", "bad.yaml", "good.yaml", "fixed.yaml")) {
      written.add(
          write(
              folder.resolve(name.replace(PLACEHOLDER, id)),
              template(name).replace(PLACEHOLDER, id)));
    }
    return written;
  }

  public static Path config(Path folder) throws IOException {
    return write(folder.resolve(Config.FILE_NAME), template("config.yaml"));
  }

  private static Path write(Path file, String text) throws IOException {
    return Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
  }

  private static String template(String name) throws IOException {
    try (InputStream in = Scaffold.class.getResourceAsStream("scaffold/" + name)) {
      return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
    }
  }
}
