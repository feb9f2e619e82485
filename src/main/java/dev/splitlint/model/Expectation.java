package dev.splitlint.model;

import dev.splitlint.job.Traits;
import dev.splitlint.source.Span;
import dev.splitlint.source.Words;
import org.jspecify.annotations.Nullable;

/** The range of maps that the job expects. */
public final class Expectation implements Located {
  private final Job job;
  private final Traits.Expected expected;

  Expectation(Job job, Traits.Expected expected) {
    this.job = job;
    this.expected = expected;
  }

  public Job job() {
    return job;
  }

  public long min() {
    return expected.min();
  }

  public long max() {
    return expected.max();
  }

  public @Nullable Plan plan() {
    return job.planBetween(min(), max());
  }

  @Override
  public Span span() {
    return job.resolved().spec().inFile(expected.span());
  }

  @Override
  public String subject() {
    return "expect";
  }

  @Override
  public String toString() {
    if (min() == max()) {
      return Words.number(min());
    }
    if (max() == Long.MAX_VALUE) {
      return "at least " + Words.number(min());
    }
    return min() == 0
        ? "at most " + Words.number(max())
        : Words.number(min()) + " to " + Words.number(max());
  }
}
