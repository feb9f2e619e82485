package dev.splitlint.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty {@link Workspace}. */
abstract class WorkspaceTest {
  Workspace repo;

  @BeforeEach
  void makeWorkspace(@TempDir Path temporary) throws IOException {
    repo = new Workspace(temporary);
  }
}
