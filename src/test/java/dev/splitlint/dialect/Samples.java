package dev.splitlint.dialect;

import dev.splitlint.fix.Rewrite;
import dev.splitlint.job.JobSpec;
import dev.splitlint.lint.Linter;
import dev.splitlint.lint.Run;
import dev.splitlint.lint.Target;
import dev.splitlint.parse.Syntax;
import dev.splitlint.ruletest.Fixture;
import dev.splitlint.source.SourceFile;
import dev.splitlint.tree.Tree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The fixtures under {@code dialects}, and ways to read and fix text. */
final class Samples {
  static final Path ROOT = Path.of("src/test/resources/dialects").toAbsolutePath();
  static final Linter LINTER = Linter.in(ROOT).withCache(null);

  private Samples() {}

  /** The fixtures' names, such as {@code emr/stack.yaml}. */
  static List<String> names() {
    try (Stream<Path> files = Files.walk(ROOT)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> ROOT.relativize(file).toString())
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> namesThatParse() {
    return names().stream().filter(name -> !name.startsWith("unrendered")).toList();
  }

  static Fixture fixture(String name) {
    try {
      return Fixture.parse(file(name, Files.readString(ROOT.resolve(name))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static SourceFile file(String name, String text) {
    return new SourceFile(ROOT.resolve(name), name, text);
  }

  static List<JobSpec> jobs(String name, String text) {
    return JobFinder.find(Syntax.parseOrFail(file(name, text))).jobs();
  }

  static String fixed(String name, String text, boolean unsafe) {
    Run run = LINTER.newRun();
    Rewrite rewrite = run.fix(run.load(Target.ofText(ROOT.resolve(name), text)), unsafe).rewrite();
    return rewrite == null ? text : rewrite.after().text();
  }

  /** The YAML, JSON and XML comments of a text that parses. */
  static List<String> comments(String name, String text) {
    SourceFile file = file(name, text);
    Tree tree = Syntax.parseOrFail(file);
    String shape =
        switch (Syntax.of(file)) {
          case XML -> "(?s)<!--.*?-->";
          case JSON -> "//.*|/\\*.*?\\*/";
          case YAML -> "(?<!\\S)#.*";
        };
    StringBuilder unquoted = new StringBuilder(text);
    tree.quoted().stream()
        .filter(at -> text.charAt(at) > ' ')
        .forEach(at -> unquoted.setCharAt(at, 'x'));
    return Pattern.compile(shape)
        .matcher(unquoted)
        .results()
        .map(found -> found.group().strip())
        .toList();
  }
}
