package dev.splitlint.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.splitlint.source.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WatchedTreeTest {
  private final WatchedTree tree = new WatchedTree();
  @TempDir Path folder;

  @Test
  void aNeighbourOfWhatWasReadIsNoChange() throws IOException {
    Path listing = Files.writeString(folder.resolve("in.ls"), "1");
    assertThat(tree.isFolder(folder)).isTrue();
    assertThat(tree.read(listing, 9)).hasSize(1);
    Files.writeString(folder.resolve("job.yaml"), "saved");
    assertThat(tree.hasChanged(99)).isFalse();
    Files.writeString(listing, "22");
    assertThat(tree.hasChanged(99)).isTrue();
  }

  @Test
  void shortLooksTakeTurns() throws IOException {
    for (String name : List.of("a", "b", "c")) {
      assertThat(tree.kind(folder.resolve(name))).isEqualTo(FileTree.Kind.MISSING);
    }
    Files.createFile(folder.resolve("c"));
    assertThat(tree.hasChanged(2)).isFalse();
    assertThat(tree.hasChanged(2)).isTrue();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aPipeIsNeverOpened() throws Exception {
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    assertThatThrownBy(() -> tree.read(pipe, 1)).hasMessageContaining("not a plain file");
  }
}
