package dev.splitlint.ruletest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.hadoop.Keys;
import dev.splitlint.model.Facts;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps docs/facts.md true: it lists exactly the methods that a rule can call. */
class FactsReferenceTest {
  private static final Set<String> PLUMBING =
      Set.of(
          "toString",
          "hashCode",
          "equals",
          "span",
          "subject",
          "assumption",
          "toFix",
          "changes",
          "isEmpty");

  static Stream<Class<?>> types() {
    return Stream.concat(Facts.TYPES.stream(), Facts.VOCABULARY.stream())
        .filter(type -> type != Keys.class);
  }

  @ParameterizedTest
  @MethodSource("types")
  void theReferenceMatchesTheClass(Class<?> type) throws IOException {
    String page = Files.readString(Path.of("docs/facts.md"));
    if (type.isEnum()) {
      String name = type.getCanonicalName().substring(type.getPackageName().length() + 1);
      assertThat(page)
          .contains(
              "| `"
                  + name
                  + "` | "
                  + Arrays.stream(type.getEnumConstants())
                      .map(each -> "`" + ((Enum<?>) each).name() + "`")
                      .collect(Collectors.joining(", "))
                  + " |");
      return;
    }
    Matcher section =
        Pattern.compile("(?s)\n### " + type.getSimpleName() + "\n(.*?)\n##").matcher(page);
    assertThat(section.find()).as("a section on " + type.getSimpleName()).isTrue();
    List<String> documented =
        section
            .group(1)
            .lines()
            .filter(line -> line.startsWith("| `"))
            .flatMap(
                row ->
                    Pattern.compile("`(\\w+)[`(]")
                        .matcher(row.substring(0, row.indexOf(" | ")))
                        .results()
                        .map(name -> name.group(1)))
            .toList();

    assertThat(documented)
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(type.getDeclaredMethods())
                .filter(
                    method ->
                        Modifier.isPublic(method.getModifiers())
                            && !Modifier.isStatic(method.getModifiers()))
                .map(Method::getName)
                .filter(name -> !PLUMBING.contains(name))
                .toList());
  }
}
