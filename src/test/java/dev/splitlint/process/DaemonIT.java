package dev.splitlint.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DaemonIT {
  private static final String JOB =
      "api: mapred\ninput: {file_size: 10 GiB}\nproperties:\n  mapreduce.job.maps: 20\n  mapreduce.job.reduces: 900\n";

  private Shell shell;

  @BeforeEach
  void start(@TempDir Path temporary) throws IOException {
    shell = Shell.withLauncher(temporary).write("jobs/ä b.yaml", JOB);
    assertThat(shell.run("splitlint check; splitlint daemon status").out())
        .endsWith("not running\n");
  }

  @AfterEach
  void stop() {
    shell.run("splitlint daemon stop");
    assertThat(shell.run("splitlint daemon status").out()).isEqualTo("not running\n");
  }

  private Shell.Output sameWithDaemon(String script) {
    Shell.Output plain = shell.run(script);
    // These options stop a plain run from starting, so the answer can only be the daemon's.
    assertThat(shell.run("export SPLITLINT_DAEMON=1 SPLITLINT_JAVA_OPTS=-Xmx1k; " + script))
        .isEqualTo(plain);
    return plain;
  }

  private String pid() {
    return shell.run("splitlint daemon status").out().replaceAll("\\D", "");
  }

  @Test
  void answersAsAPlainRunDoesAfterEveryEdit() throws IOException {
    assertThat(sameWithDaemon("splitlint check").out()).contains("goal-below-default");
    String pid = pid();
    shell.write("jobs/ä b.yaml", JOB.replace("20", "30"));
    assertThat(sameWithDaemon("cd jobs && splitlint check . missing").out()).contains("maps: 30");
    shell.write(".splitlint.yaml", "rules: {goal-below-default: off}\n");
    assertThat(sameWithDaemon("splitlint check").status()).isZero();
    shell.run("splitlint rule new too-wide");
    assertThat(sameWithDaemon("splitlint check --format json").out()).contains("limit of 500");
    shell.run("sed -i.old s/500/600/ .splitlint/rules/too-wide/too-wide.drl");
    assertThat(sameWithDaemon("splitlint check - < jobs/*.yaml").out())
        .contains("stdin:5", "limit of 600");
    assertThat(sameWithDaemon("splitlint explain").out()).contains("80 maps");
    assertThat(pid()).isEqualTo(pid).isNotEmpty();
  }

  @Test
  void eightCallersAtOnceEachGetTheirOwnAnswer() throws Exception {
    ExecutorService callers = Executors.newFixedThreadPool(8);
    List<Future<Shell.Output>> answers = new ArrayList<>();
    for (int caller = 0; caller < 8; caller++) {
      for (int file = 0; file < 30; file++) {
        shell.write(caller + "/" + file + ".yaml", JOB.replace("20", "" + (10 + caller)));
      }
    }
    for (int caller = 0; caller < 8; caller++) {
      String script = "cd " + caller + " && splitlint check --daemon";
      answers.add(callers.submit(() -> shell.run(script)));
    }
    for (int caller = 0; caller < 8; caller++) {
      assertThat(answers.get(caller).get())
          .isEqualTo(shell.run("cd " + caller + " && splitlint check"));
    }
    callers.shutdown();
    assertThat(shell.run("splitlint daemon status").out()).hasLineCount(1).startsWith("running");
  }

  @Test
  void aKilledDaemonIsReplaced() {
    sameWithDaemon("splitlint check");
    String killed = pid();
    shell.run("kill -9 " + killed + "; sleep 0.5");

    sameWithDaemon("splitlint check");

    assertThat(pid()).isNotEqualTo(killed).isNotEmpty();
  }

  @Test
  void aDaemonThatDiesInTheMiddleOfAFixLosesNothing() throws IOException {
    shell
        .write("jobs/a.yaml", "properties: {mapreduce.map.memory.mb: 2g}\n")
        .write("jobs/z.yaml", "api: mapred\nlast: 1\n");
    shell.write(
        ".splitlint/rules/dies/dies.drl",
        """
        rule "dies"
            @summary("Ends the daemon.")
            @severity("info")
        when
            Field(name == "last")
        then
            if (System.getProperty("splitlint.terminals") == null) Runtime.getRuntime().halt(9);
        end
        """);

    Shell.Output output = shell.run("splitlint check --daemon --fix");

    assertThat(pid()).isEmpty();
    assertThat(shell.folder().resolve("jobs/a.yaml"))
        .hasContent("properties: {mapreduce.map.memory.mb: 2048}");
    assertThat(output.out()).isEqualTo(shell.run("splitlint check").out());
    assertThat(output.status()).isEqualTo(1);
  }

  @Test
  void runsPlainWhenTheDaemonCannotStart() {
    assertThat(shell.run("TMPDIR=/nonexistent splitlint check --daemon"))
        .isEqualTo(shell.run("splitlint check"));
  }

  @Test
  void isPrivateAndLeavesWhenIdle() {
    shell.run("SPLITLINT_DAEMON_IDLE=1 splitlint check --daemon");

    assertThat(shell.run("ls -ld $TMPDIR/splitlint-$UID").out()).startsWith("drwx------");
    assertThat(
            shell
                .run(
                    "for i in $(seq 60); do splitlint daemon status | grep not && break; sleep 0.5; done")
                .out())
        .isEqualTo("not running\n");
  }

  @Test
  void aNewFileGetsTheCallersUmask() {
    shell.run("umask 002; splitlint check --daemon");

    assertThat(
            shell
                .run(
                    "for mask in 077 022; do umask $mask; splitlint check --daemon --output json=$mask.out >/dev/null; ls -l $mask.out | cut -c1-10; done")
                .out())
        .isEqualTo("-rw-------\n-rw-r--r--\n");
  }
}
