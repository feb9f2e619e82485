package dev.splitlint.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Follows each page word for word in an empty folder, with the packaged jar. A block marked {@code
 * file=NAME} is saved under that name. In a {@code console} block each {@code $} line is run, and
 * must print the lines below it, where {@code ...} stands for any text.
 */
class DocsIT {
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^```(\\w+)(?: file=(\\S+))?\\n(.*?)^```$");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(Stream.of(Path.of("README.md")), docs.sorted()).toList();
    }
  }

  static List<Path> pagesWithCommands() throws IOException {
    List<Path> pages = new ArrayList<>();
    for (Path page : pages()) {
      if (Files.readString(page).contains("```console")) {
        pages.add(page);
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pagesWithCommands")
  void theCommandsPrintWhatThePageShows(Path page, @TempDir Path temporary) throws IOException {
    Shell shell = Shell.withJar(temporary);
    String text = Files.readString(page);
    if (Pattern.compile("(?m)^\\$ .* examples").matcher(text).find()) {
      shell.run("cp -r '" + Shell.CHECKOUT + "/examples' . && ln -s ../bin/splitlint .");
    }
    for (Matcher block = BLOCK.matcher(text); block.find(); ) {
      if (block.group(2) != null) {
        shell.write(block.group(2), block.group(3));
      } else if (block.group(1).equals("console")) {
        Pattern.compile("(?m)^\\$ ")
            .splitAsStream(block.group(3))
            .filter(step -> !step.isEmpty())
            .forEach(step -> follow(step, shell));
      }
    }
  }

  private static void follow(String step, Shell shell) {
    String command = step.substring(0, step.indexOf('\n'));
    String shown = step.substring(command.length() + 1);
    Shell.Output output = shell.run("{ " + command + "\n} 2>&1");
    String pattern =
        Pattern.compile("\\.\\.\\.\n?")
            .splitAsStream(shown + "\0")
            .map(Pattern::quote)
            .collect(Collectors.joining("(?s:.*)"));

    assertThat((output.out() + "\0").matches(pattern))
        .as("$ %s%nprinted:%n%s%nbut the page shows:%n%s", command, output.out(), shown)
        .isTrue();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFile(Path page) throws IOException {
    Matcher link = Pattern.compile("]\\((?!https?:|#)([^)#]+)").matcher(Files.readString(page));

    assertThat(link.results().map(each -> page.resolveSibling(each.group(1))))
        .allMatch(Files::exists);
    assertThat(
            page.endsWith("README.md")
                || Files.readString(Path.of("README.md")).contains("(" + page + ")"))
        .as("listed in the README")
        .isTrue();
  }
}
