package dev.splitlint.lint;

import dev.splitlint.source.SplitlintException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Spreads independent tasks over the cores. */
final class Workers {
  private static final int TASKS_WORTH_A_THREAD = 8;

  private Workers() {}

  /**
   * Runs tasks {@code 0} to {@code count - 1}. If any throw, the failure of the lowest is thrown.
   */
  static void run(int count, IntConsumer task) {
    AtomicInteger next = new AtomicInteger();
    TreeMap<Integer, Throwable> failures = new TreeMap<>();
    Runnable work =
        () -> {
          for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
            try {
              task.accept(index);
            } catch (RuntimeException | Error e) {
              next.set(count);
              synchronized (failures) {
                failures.put(index, e);
              }
            }
          }
        };
    List<Thread> helpers = new ArrayList<>();
    while (helpers.size() + 1
        < Math.min(Runtime.getRuntime().availableProcessors(), count / TASKS_WORTH_A_THREAD)) {
      Thread helper = new Thread(work, "splitlint-worker");
      helper.start();
      helpers.add(helper);
    }
    work.run();
    helpers.forEach(Workers::await);
    if (!failures.isEmpty()) {
      Throwable first = failures.firstEntry().getValue();
      if (first instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) first;
    }
  }

  private static void await(Thread helper) {
    try {
      helper.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SplitlintException("the run was interrupted", e);
    }
  }
}
