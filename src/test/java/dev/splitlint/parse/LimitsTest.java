package dev.splitlint.parse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.finding.Results;
import dev.splitlint.lint.Linter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
  private static final String JOB = "api: mapred\nx: ";

  @TempDir Path folder;

  static Stream<Arguments> pastALimit() {
    String aliases =
        IntStream.range(0, 30)
            .mapToObj(n -> "\na" + (n + 1) + ": &a" + (n + 1) + " [*a" + n + ", *a" + n + "]")
            .collect(Collectors.joining());
    return Stream.of(
        Arguments.of("larger than the limit of 16 MiB", "a.yaml", JOB, "\n", Limits.FILE_BYTES),
        Arguments.of("nested more than 100 deep", "a.yaml", JOB, "[", 5000),
        Arguments.of(
            "nested more than 100 deep", "a.json", "{\"api\": \"mapred\", \"x\": ", "[", 5000),
        Arguments.of(
            "nested more than 100 deep", "a.xml", "<property>dfs.replication", "<a>", 5000),
        Arguments.of("longer than 131,072 characters", "a.yaml", JOB, "a", Limits.YAML_LINE_CHARS),
        Arguments.of(
            "more than 500,000 keys and values",
            "a.json",
            "{\"api\": \"mapred\", \"x\": [",
            "1,",
            Limits.NODES),
        Arguments.of(
            "more than 1,000,000 keys and values, aliases expanded",
            "a.yaml",
            JOB + "&a0 1",
            aliases,
            1));
  }

  @ParameterizedTest(name = "{1}: {0}")
  @MethodSource("pastALimit")
  void aJobPastALimitIsRefused(String reason, String name, String start, String piece, int times)
      throws IOException {
    assertThat(check(name, start + piece.repeat(times)).failures())
        .singleElement()
        .asString()
        .startsWith(name)
        .contains("not checked", reason);
  }

  @Test
  void aJobAtTheLimitsIsChecked() throws IOException {
    String text =
        JOB
            + "[".repeat(Limits.NESTING)
            + "]".repeat(Limits.NESTING)
            + "\ny: "
            + "a".repeat(Limits.YAML_LINE_CHARS - 3);

    assertThat(check("a.yaml", text).jobs()).isOne();
  }

  @Test
  void anUnrelatedFileIsSkippedWhateverItHolds() throws IOException {
    for (String text : List.of("a".repeat(Limits.FILE_BYTES + 1), "[".repeat(5000), "\0\1\2")) {
      Results results = check("a.yaml", text);

      assertThat(results.failures()).isEmpty();
      assertThat(results.skipped()).hasSize(1);
    }
  }

  private Results check(String name, String text) throws IOException {
    return Linter.in(folder)
        .withCache(null)
        .check(List.of(Files.writeString(folder.resolve(name), text)));
  }
}
