package dev.splitlint.cli;

import dev.splitlint.lint.Progress;
import dev.splitlint.source.Words;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Shows how far a run has come, once it has lasted a second, on a terminal only. */
final class ProgressLine implements Progress, AutoCloseable {
  private static final long QUIET_NANOS = 1_000_000_000;
  private static final long REDRAW_NANOS = 100_000_000;
  private static final String CLEAR_LINE = "\r\u001B[K";

  private final @Nullable Consumer<String> terminal;
  private final LongSupplier clock;
  private volatile long nextDraw;
  private boolean drawn;

  ProgressLine(@Nullable Consumer<String> terminal, LongSupplier clock) {
    this.terminal = terminal;
    this.clock = clock;
    this.nextDraw = clock.getAsLong() + QUIET_NANOS;
  }

  static ProgressLine of(Invocation caller) {
    return new ProgressLine(caller.progress(), System::nanoTime);
  }

  @Override
  public void update(int done, int total) {
    if (terminal != null && clock.getAsLong() - nextDraw >= 0) {
      synchronized (this) {
        nextDraw = clock.getAsLong() + REDRAW_NANOS;
        drawn = true;
        terminal.accept(
            CLEAR_LINE + "Checked " + Words.number(done) + " of " + Words.count(total, "file"));
      }
    }
  }

  @Override
  public synchronized void close() {
    if (terminal != null && drawn) {
      terminal.accept(CLEAR_LINE);
      drawn = false;
    }
  }
}
