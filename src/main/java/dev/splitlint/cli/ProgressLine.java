package dev.splitlint.cli;

import dev.splitlint.lint.Progress;
import dev.splitlint.source.Words;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows how far a run has come, once it has lasted a second, on a terminal only. */
final class ProgressLine implements Progress, AutoCloseable {
  private static final long QUIET_MILLIS = 1_000;
  private static final long REDRAW_MILLIS = 100;
  private static final String CLEAR_LINE = "\r\u001B[K";

  private final Consumer<String> terminal;
  private final @Nullable ScheduledExecutorService timer;
  private volatile int done;
  private volatile int total;
  private boolean drawn;
  private boolean closed;

  /** A timer draws the line, so that it also shows while one slow file or rule holds the run up. */
  ProgressLine(Consumer<String> terminal, @Nullable ScheduledExecutorService timer) {
    this.terminal = terminal;
    this.timer = timer;
    if (timer != null) {
      Future<?> unused =
          timer.scheduleWithFixedDelay(
              this::draw, QUIET_MILLIS, REDRAW_MILLIS, TimeUnit.MILLISECONDS);
    }
  }

  static ProgressLine of(Invocation caller) {
    Consumer<String> terminal = caller.progress();
    return terminal == null
        ? new ProgressLine(line -> {}, null)
        : new ProgressLine(terminal, Executors.newSingleThreadScheduledExecutor());
  }

  @Override
  public void update(int nowDone, int nowTotal) {
    done = nowDone;
    total = nowTotal;
  }

  private synchronized void draw() {
    if (!closed) {
      drawn = true;
      terminal.accept(
          CLEAR_LINE
              + (total == 0
                  ? "Checking..."
                  : "Checked " + Words.number(done) + " of " + Words.count(total, "file")));
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (timer != null) {
      timer.shutdownNow();
    }
    if (drawn) {
      terminal.accept(CLEAR_LINE);
    }
  }
}
