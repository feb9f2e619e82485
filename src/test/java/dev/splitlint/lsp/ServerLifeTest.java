package dev.splitlint.lsp;

import static dev.splitlint.lsp.TestEditor.rulesOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.splitlint.fix.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Settings, team rules and endings, each with a server of its own. */
class ServerLifeTest {
  private static final String JOB = "properties:\n  mapred.reduce.tasks: 8\n";
  private static final String RULE =
      """
      rule "house-rule"
          @summary("Every job is wrong.")
          @severity("warning")
      when
          $job: Job()
      then
          System.out.println("the rule ran");
          report.on($job, "No.");
      end
      """;

  @TempDir Path folder;
  private TestEditor editor;
  private Path job;
  private Path rule;

  @BeforeEach
  void newProject() throws IOException {
    job = folder.resolve("job.yaml");
    rule = Files.createDirectories(folder.resolve(".splitlint/rules")).resolve("house-rule.drl");
    Files.writeString(rule, RULE);
  }

  @AfterEach
  void stop() throws Exception {
    editor.quit();
  }

  @Test
  void teamRulesRunOnlyWhileTheSettingsAllowIt() throws Exception {
    Files.writeString(folder.resolve(".splitlint.yaml"), "rules: {house-rule: error}\n");
    editor = new TestEditor(folder, Map.of(), false);
    assertThat(rulesOf(editor.type(job, JOB))).containsExactly("deprecated-key");
    for (Object refusal : List.of("true", List.of(folder + "-other", "", "."))) {
      send(Map.of("splitlint.teamRules", refusal));
      assertThat(rulesOf(editor.type(job, JOB))).containsExactly("deprecated-key");
    }
    assertThat(editor.messages).singleElement().asString().contains("splitlint.teamRules");
    assertThat(folder.resolve("stderr")).isEmptyFile();

    send(Map.of("splitlint", Map.of("teamRules", List.of(folder.toString()))));
    editor.awaitRules(job, "house-rule", "deprecated-key");
    assertThat(folder.resolve("stderr")).content().contains("the rule ran");
    send(Map.of("splitlint", Map.of("teamRules", false)));
    editor.awaitRules(job, "deprecated-key");
  }

  @Test
  void anEditorThatSendsNoSettingsIsAskedForThem() throws Exception {
    editor = new TestEditor(folder, Map.of(), true);
    assertThat(rulesOf(editor.type(job, JOB))).containsExactly("deprecated-key");
    editor.settings = Map.of("teamRules", true);
    send(Map.of());
    editor.awaitRules(job, "house-rule", "deprecated-key");
  }

  @Test
  void aBrokenRuleIsShownOnceAndLeavesTheBuiltInOnesRunning() throws Exception {
    editor = new TestEditor(folder, Map.of("teamRules", true), true);
    assertThat(rulesOf(editor.type(job, JOB))).contains("house-rule");
    for (String broken :
        List.of(RULE.replace("Job()", "Jbo()"), RULE.replace("\"No.\"", "\"\".substring(1)"))) {
      editor.messages.clear();
      AtomicFiles.write(rule, broken.getBytes(UTF_8));
      assertThat(rulesOf(editor.type(job, JOB))).containsExactly("deprecated-key");
      editor.server.getWorkspaceService().didChangeWatchedFiles(new DidChangeWatchedFilesParams());
      assertThat(rulesOf(editor.type(job, JOB + "\n"))).containsExactly("deprecated-key");
      assertThat(editor.messages).singleElement().asString().contains("house-rule.drl");
    }
    Files.writeString(rule, RULE);
    editor.awaitRules(job, "house-rule", "deprecated-key");
  }

  @Test
  void aPlainEditorIsServedUntilShutdownAndExit() throws Exception {
    editor = new TestEditor(folder, Map.of(), false);
    editor.type(job, JOB);
    CodeAction fix = editor.actions(job, "mapred").values().iterator().next();
    assertThat(fix.getEdit().getDocumentChanges()).isNull();
    assertThat(editor.after(job, fix)).contains("mapreduce.job.reduces: 8");
    TestEditor.await(editor.server.shutdown());
    assertThatThrownBy(() -> editor.hover(job, "mapred")).hasMessageContaining("shut down");
    editor.server.exit();
    assertThat(editor.exitStatus()).isZero();
    assertThat(folder.resolve("stderr")).isEmptyFile();
  }

  @Test
  void exitWithoutShutdownIsAFailure() throws Exception {
    editor = new TestEditor(folder, Map.of(), false);
    editor.server.exit();
    assertThat(editor.exitStatus()).isOne();
  }

  @Test
  void theEndOfInputEndsTheServer() throws Exception {
    editor = new TestEditor(folder, Map.of(), false);
    editor.type(job, JOB);
    editor.process.getOutputStream().close();
    assertThat(editor.exitStatus()).isZero();
    assertThat(folder.resolve("stderr")).isEmptyFile();
  }

  private void send(Object settings) {
    editor
        .server
        .getWorkspaceService()
        .didChangeConfiguration(new DidChangeConfigurationParams(settings));
  }
}
