package dev.splitlint.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherIT {
  private Shell shell;

  @BeforeEach
  void start(@TempDir Path temporary) throws IOException {
    shell =
        Shell.withLauncher(temporary)
            .write("größe.yaml", "properties: {mapreduce.job.reduces: 900}\n");
  }

  @Test
  void worksThroughALinkUnderTheCLocale() {
    assertThat(shell.run("splitlint --version").out()).matches("splitlint \\d+\\.\\d+\\.\\d+\n");
    assertThat(shell.run("LC_ALL=C splitlint explain größe.yaml").out())
        .startsWith("größe (größe.yaml)");
  }

  @Test
  void saysWhatToInstall() {
    shell.run(
        "mkdir -p tools fresh/rules fresh/src/main && cp '"
            + Shell.CHECKOUT
            + "'/{splitlint,pom.xml} fresh"
            + " && ln -s $(type -P bash date find ln mkdir readlink rm touch) tools");

    Shell.Output noJava = shell.run("PATH=$PWD/tools fresh/splitlint check");
    Shell.Output noMaven =
        shell.run("ln -s $(type -P java) tools && PATH=$PWD/tools fresh/splitlint check");

    assertThat(List.of(noJava.status(), noMaven.status())).containsOnly(2);
    assertThat(noJava.err()).contains("Install a JDK");
    assertThat(noMaven.err()).contains("Maven is missing");
  }

  @Test
  void aClosedPipeIsNoCrash() throws IOException {
    shell.write("many.yaml", "jobs:\n" + "- {properties: {mapred.job.maps: 1}}\n".repeat(3000));

    Shell.Output output = shell.run("splitlint check | head -n 1; echo ${PIPESTATUS[0]}");

    assertThat(output.out()).startsWith("many.yaml:2").endsWith("\n1\n");
    assertThat(output.err()).isEmpty();
  }

  @Test
  void theRuleCacheNeverChangesTheAnswer() {
    Shell.Output expected =
        shell.run(
            "splitlint rule new too-wide >/dev/null 2>&1; XDG_CACHE_HOME=/dev/null splitlint check");
    assertThat(expected.out()).contains("[too-wide]");

    assertThat(
            shell.run("for i in 1 2 3; do splitlint check >$i.out & done; wait; cat ?.out").out())
        .isEqualTo(expected.out().repeat(3));
    String cached = "$(echo ~/.cache/splitlint/rules/*.zip)";
    assertThat(shell.run("test -s " + cached + " && splitlint check")).isEqualTo(expected);
    assertThat(
            shell.run(
                "printf damage | dd of="
                    + cached
                    + " bs=1 seek=900 conv=notrunc 2>/dev/null && splitlint check"))
        .isEqualTo(expected);
    assertThat(
            shell.run(
                "head -c 2000 " + cached + " >cut && mv cut " + cached + " && splitlint check"))
        .isEqualTo(expected);
  }
}
