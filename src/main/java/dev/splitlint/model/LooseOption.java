package dev.splitlint.model;

import dev.splitlint.job.AmendmentEdits;
import dev.splitlint.job.StrayOption;
import dev.splitlint.source.Edit;
import dev.splitlint.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code -D} argument with a Hadoop key that does not become a setting. */
public final class LooseOption implements Located {
  private final Job job;
  private final StrayOption option;

  LooseOption(Job job, StrayOption option) {
    this.job = job;
    this.option = option;
  }

  public Job job() {
    return job;
  }

  public String name() {
    return option.name();
  }

  public boolean hasValue() {
    return option.hasValue();
  }

  /** The first job argument, if it comes before this option. */
  public @Nullable String after() {
    return option.after();
  }

  public Change moveUp() {
    List<Edit> edits = AmendmentEdits.harmless(job.resolved().spec().tree(), option.moveUp());
    return new Change("move -D " + name() + " in front of the job's arguments", edits, null);
  }

  @Override
  public Span span() {
    return option.span();
  }

  @Override
  public String subject() {
    return name();
  }
}
