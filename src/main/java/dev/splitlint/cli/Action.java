package dev.splitlint.cli;

import java.io.IOException;

/** A command whose arguments have been parsed. */
interface Action {
  /** Gives the exit status. */
  int run(Invocation caller) throws IOException;
}
