package dev.splitlint.oracle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A rule's bad fixture, and what its fixes make of it. */
record FixturePair(Path badFile, Path fixedFile) {
  /** The variant is what follows "bad" in the file's name. */
  static FixturePair of(String rule, String variant) throws IOException {
    Path folder = folderOf(rule);
    return new FixturePair(
        folder.resolve("bad" + variant + ".yaml"), folder.resolve("fixed" + variant + ".yaml"));
  }

  static Path folderOf(String rule) throws IOException {
    try (Stream<Path> folders = Files.walk(Path.of("rules"), 2)) {
      return folders.filter(folder -> folder.endsWith(rule)).findFirst().orElseThrow();
    }
  }

  JobText bad() {
    return JobText.read(badFile);
  }

  JobText fixed() {
    return JobText.read(fixedFile);
  }
}
