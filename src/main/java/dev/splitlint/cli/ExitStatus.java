package dev.splitlint.cli;

/** What the process exits with. */
final class ExitStatus {
  static final int CLEAN = 0;
  static final int FINDINGS = 1;
  static final int FAILURE = 2;

  private ExitStatus() {}
}
