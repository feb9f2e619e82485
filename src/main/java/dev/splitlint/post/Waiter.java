package dev.splitlint.post;

import dev.splitlint.source.SplitlintException;
import java.time.Duration;

/** Lets time pass between attempts. */
interface Waiter {
  void pause(Duration duration);

  static void sleep(Duration duration) {
    try {
      Thread.sleep(duration.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SplitlintException("Posting was interrupted.", e);
    }
  }
}
