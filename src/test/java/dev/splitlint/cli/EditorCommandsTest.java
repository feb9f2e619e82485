package dev.splitlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that feed editors and shells. */
class EditorCommandsTest {
  @TempDir Path folder;

  @Test
  void schemaPrintsEitherOrBoth() throws IOException {
    JsonNode both = schema();
    assertThat(both.at("/job/title").asText()).contains("job file");
    assertThat(schema("job")).isEqualTo(both.get("job"));
    assertThat(schema("config")).isEqualTo(both.get("config"));
  }

  @Test
  void schemaDescribesTeamRulesOnlyWhenAsked() throws IOException {
    String rule = "/definitions/rules/properties/unknown-owner";
    assertThat(schema("config").at(rule).isMissingNode()).isTrue();
    assertThat(schema("config", "--team-rules").at(rule).findPath("teams").toString())
        .contains("Default: []");
  }

  @ParameterizedTest
  @CsvSource({
    "splitlint expl, explain",
    "splitlint check --fail, --fail-on",
    "splitlint schema j, job"
  })
  void bashCompletes(String typed, String completed) throws Exception {
    Path script = Files.writeString(folder.resolve("completion.bash"), run(List.of("completion")));
    String pressTab =
        """
        source "$1" || exit
        COMP_LINE=$2 COMP_WORDS=($2) COMP_POINT=${#2}
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        read -r _ _ _ _ completer _ < <(complete -p splitlint)
        "$completer" 2>/dev/null
        echo "${COMPREPLY[@]}"
        """;
    Process bash =
        new ProcessBuilder("bash", "-c", pressTab, "bash", script.toString(), typed)
            .redirectErrorStream(true)
            .start();
    assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).strip())
        .isEqualTo(completed);
    assertThat(bash.waitFor()).isZero();
  }

  private JsonNode schema(String... args) throws IOException {
    return new ObjectMapper()
        .readTree(run(Stream.concat(Stream.of("schema"), Stream.of(args)).toList()));
  }

  private String run(List<String> args) {
    StringWriter printed = new StringWriter();
    PrintWriter out = new PrintWriter(printed);
    Invocation caller =
        new Invocation(
            Path.of("examples/team").toAbsolutePath(),
            Map.of("XDG_CACHE_HOME", folder.toString()),
            InputStream.nullInputStream(),
            out,
            out,
            false,
            null);
    assertThat(Cli.run(args, caller)).as(printed::toString).isZero();
    return printed.toString();
  }
}
