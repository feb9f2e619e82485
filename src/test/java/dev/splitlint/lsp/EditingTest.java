package dev.splitlint.lsp;

import static dev.splitlint.lsp.TestEditor.idOf;
import static dev.splitlint.lsp.TestEditor.rulesOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.fix.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Diagnostics, actions and hovers, from one server that has to outlive every test. */
class EditingTest {
  private static final String OLD_KEY = "properties:\n  mapred.reduce.tasks: 8\n";
  private static final String XML =
      """
      <?xml version="1.0"?>
      <configuration>
        <property>
          <name>mapred.reduce.tasks</name>
          <value>8</value>
        </property>
      </configuration>
      """;

  private static TestEditor editor;

  @TempDir Path folder;
  private Path job;

  @BeforeAll
  static void start(@TempDir Path home) throws Exception {
    editor = new TestEditor(home, Map.of(), true);
  }

  @AfterAll
  static void stop() throws Exception {
    editor.quit();
  }

  @BeforeEach
  void newProject() throws IOException {
    Files.createDirectory(folder.resolve(".git"));
    job = folder.resolve("my job.yaml");
    editor.messages.clear();
  }

  @AfterEach
  void closeJob() {
    editor.server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(idOf(job)));
  }

  @Test
  void findingsFollowTheTextAndLeaveWithIt() throws Exception {
    Diagnostic found = editor.type(job, OLD_KEY).get(0);
    assertThat(found.getCode().getLeft()).isEqualTo("deprecated-key");
    assertThat(found.getMessage()).contains("mapreduce.job.reduces");
    assertThat(editor.type(job, "properties:\n  mapreduce.job.reduces: 8\n")).isEmpty();
    assertThat(editor.type(job, OLD_KEY)).hasSize(1);
    closeJob();
    editor.awaitRules(job);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF"})
  void positionsCountUtf16Units(String start) throws Exception {
    String text = start + "{name: \"😀é\", properties: {mapred.reduce.tasks: 8}}";
    assertThat(editor.type(job, text).get(0).getRange())
        .isEqualTo(
            new Range(new Position(0, text.indexOf("mapred")), new Position(0, text.indexOf('}'))));
  }

  @Test
  void everyPrefixOfAFileIsAnswered() throws Exception {
    String text = "api: mapred\ninput: {files: 2, total_size: \"1 GiB\"}\n" + OLD_KEY;
    for (int length = 1; length <= text.length(); length++) {
      editor.type(job, text.substring(0, length));
      editor.hover(job, "a");
      editor.actions(job, "a");
    }
    assertThat(rulesOf(editor.type(job, OLD_KEY + "  x: [\n"))).containsExactly("syntax-error");
    assertThat(editor.messages).isEmpty();
  }

  @Test
  void otherFilesStaySilent() throws Exception {
    Files.writeString(folder.resolve(".splitlint.yaml"), "exclude: [old/]\n");
    for (String name : List.of("old/job.yaml", ".splitlint/rules/mine/bad.yaml", "notes.md")) {
      assertThat(editor.type(folder.resolve(name), OLD_KEY)).as(name).isEmpty();
    }
    assertThat(editor.type(folder.resolve("compose.yaml"), "services: [web\n")).isEmpty();
    assertThat(editor.type(job, OLD_KEY)).hasSize(1);
    assertThat(editor.messages).isEmpty();
  }

  @Test
  void aNewConfigIsNoticedWithNoWordFromTheEditor() throws Exception {
    assertThat(editor.type(job, OLD_KEY)).hasSize(1);
    Files.writeString(folder.resolve(".splitlint.yaml"), "rules: {deprecated-key: off}\n");
    editor.awaitRules(job);
  }

  @Test
  void aChangedListingCountsAtTheNextEdit() throws Exception {
    String text = "api: mapreduce\ninput: {listing: in.ls}\nexpect: {maps: 2}\n";
    String line = "-rw-r--r--   3 etl hadoop  100000000 2026-10-13 02:10 /logs/part-";
    assertThat(rulesOf(editor.type(job, text))).containsExactly("invalid-job");
    Files.writeString(folder.resolve("in.ls"), line + "0\n");
    assertThat(rulesOf(editor.type(job, text))).containsExactly("unexpected-map-count");
    Files.writeString(folder.resolve("in.ls"), line + "0\n" + line + "1\n");
    assertThat(editor.type(job, text)).isEmpty();
  }

  @Test
  void aBrokenConfigIsShownOnceEachTimeItBreaks() throws Exception {
    for (int times = 1; times <= 2; times++) {
      AtomicFiles.write(folder.resolve(".splitlint.yaml"), "modle: hadoop\n".getBytes(UTF_8));
      assertThat(editor.type(job, OLD_KEY)).isEmpty();
      assertThat(editor.type(job, OLD_KEY + "\n")).isEmpty();
      assertThat(editor.messages).hasSize(times).allMatch(each -> each.contains(".yaml:1: "));
      Files.delete(folder.resolve(".splitlint.yaml"));
      editor.server.getTextDocumentService().didSave(new DidSaveTextDocumentParams(idOf(job)));
      editor.awaitRules(job, "deprecated-key");
    }
  }

  @Test
  void fixesSayWhetherTheyAreSafeAndFixAllMakesOnlyTheSafeOnes() throws Exception {
    String text =
        "hadoop: 3\r\nproperties:\r\n  mapred.reduce.tasks: 8\r\n"
            + "  mapreduce.job.queuenam: etl\r\n  mapred.job.name: x";
    editor.type(job, text);
    CodeAction safe = editor.actions(job, "mapred.reduce").values().iterator().next();
    assertThat(safe.getTitle()).doesNotContain("unsafe");
    assertThat(safe.getIsPreferred()).isTrue();
    String renamed = text.replace("mapred.reduce.tasks", "mapreduce.job.reduces");
    assertThat(editor.after(job, safe)).isEqualTo(renamed);

    CodeAction unsafe = editor.actions(job, "queuenam").values().iterator().next();
    assertThat(unsafe.getTitle()).endsWith("(unsafe)");
    assertThat(unsafe.getIsPreferred()).isFalse();
    assertThat(editor.after(job, unsafe)).isEqualTo(text.replace("queuenam", "queuename"));

    assertThat(editor.actions(job, "hadoop")).isEmpty();
    assertThat(editor.actions(job, "mapred.reduce", "source.fixAll").values())
        .singleElement()
        .extracting(all -> editor.after(job, all))
        .isEqualTo(renamed.replace("mapred.job.name", "mapreduce.job.name"));
  }

  static Stream<Arguments> suppressions() {
    String line = "# splitlint: ignore deprecated-key";
    String file = "# splitlint: ignore-file deprecated-key";
    String oneLine = XML.replaceAll("\\n *", "");
    String inXml = "<!-- splitlint: ignore deprecated-key -->";
    String twoFaults = "properties:\n  mapred.reduce.tasks: many";
    return Stream.of(
        Arguments.of("a.yaml", "on line", OLD_KEY, OLD_KEY.replace("\n  ", "\n  " + line + "\n  ")),
        Arguments.of("a.yaml", "in this file", OLD_KEY, file + "\n" + OLD_KEY),
        Arguments.of(
            "a.yaml", "in this file", "#!yaml\n" + OLD_KEY, "#!yaml\n" + file + "\n" + OLD_KEY),
        Arguments.of(
            "a.yaml",
            "on line",
            "properties:\r\n  mapred.reduce.tasks: 8",
            "properties:\r\n  " + line + "\r\n  mapred.reduce.tasks: 8"),
        Arguments.of(
            "a.yaml",
            "on line",
            twoFaults + " # splitlint: ignore bad-number -- for now\n",
            twoFaults + " # splitlint: ignore bad-number, deprecated-key -- for now\n"),
        Arguments.of(
            "a.yaml",
            "in this file",
            "# splitlint: ignore-file bad-number\n" + twoFaults,
            "# splitlint: ignore-file bad-number, deprecated-key\n" + twoFaults),
        Arguments.of(
            "a.yaml",
            "on line",
            "{name: \"a\n  b\", properties: {mapred.reduce.tasks: 8}}\n",
            "{name: \"a\n  b\", properties: {mapred.reduce.tasks: 8}} " + line + "\n"),
        Arguments.of("job.xml", "on line", XML, XML.replace("<name>", inXml + "\n    <name>")),
        Arguments.of("job.xml", "on line", oneLine, oneLine + " " + inXml),
        Arguments.of(
            "job.xml",
            "in this file",
            XML,
            XML.replace("?>", "?>\n<!-- splitlint: ignore-file deprecated-key -->")));
  }

  @ParameterizedTest
  @MethodSource("suppressions")
  void aSuppressionSilencesItsFinding(String name, String scope, String before, String after)
      throws Exception {
    job = folder.resolve(name);
    assertThat(rulesOf(editor.type(job, before))).contains("deprecated-key");
    assertThat(editor.actions(job, "mapred.reduce").values())
        .filteredOn(action -> action.getTitle().startsWith("Ignore deprecated-key " + scope))
        .extracting(action -> editor.after(job, action))
        .containsExactly(after);
    assertThat(editor.type(job, after)).isEmpty();
  }

  @Test
  void jsonHasFixesButNoComments() throws Exception {
    job = folder.resolve("job.json");
    editor.type(job, "{\"properties\": {\n\"mapred.reduce.tasks\": 8}}");
    assertThat(editor.actions(job, "mapred").keySet())
        .isNotEmpty()
        .noneMatch(title -> title.startsWith("Ignore"));
  }

  @Test
  void hoverGivesTypeDefaultNewNameAndEffect() throws Exception {
    editor.type(
        job, "api: mapred\ninput: {total_size: 10 GiB}\n" + OLD_KEY + "  mapred.map.tasks: 160\n");
    assertThat(editor.hover(job, "map.tasks"))
        .isEqualTo(
            """
            `mapred.map.tasks`

            - Type: int (a plain whole number up to 2,147,483,647)
            - Default in Hadoop 3: `2`
            - New name: `mapreduce.job.maps`
            - Effect on the count: 160 maps with it, 80 without\
            """);
    assertThat(editor.hover(job, "reduce.tasks")).endsWith("none, 160 maps with or without it");
    assertThat(editor.hover(job, "input")).isNull();
  }

  @Test
  void hoverKnowsWhichWritingWins() throws Exception {
    editor.type(job, OLD_KEY + "  mapreduce.job.reduces: 9\n");
    assertThat(editor.hover(job, "mapred.reduce")).contains("New name", "my job.yaml:3` wins");
    assertThat(editor.hover(job, "mapreduce.job")).contains("unknown: the job gives no input");
  }

  @Test
  void hoverIsInertAndShowsNoSecret() throws Exception {
    editor.type(job, OLD_KEY + "  fs.s3a.secret.key: hunter22\n  '`[a](b) hunter22': 1\n");
    assertThat(editor.hover(job, "fs.s3a")).contains("fs.s3a.secret.key").doesNotContain("hunter");
    assertThat(editor.hover(job, "[a]")).startsWith("`` `[a](b) *** ``\n");
  }
}
