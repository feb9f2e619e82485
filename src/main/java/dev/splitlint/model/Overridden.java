package dev.splitlint.model;

import dev.splitlint.job.Amendment;
import dev.splitlint.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A writing that loses to another of the same setting in the same mapping. */
public final class Overridden implements Located {
  private final Setting loser;
  private final Setting winner;

  Overridden(Setting loser, Setting winner) {
    this.loser = loser;
    this.winner = winner;
  }

  public Setting loser() {
    return loser;
  }

  public Setting winner() {
    return winner;
  }

  /** Whether the two values are the same, or null if either is unknown. */
  public @Nullable Boolean agrees() {
    return loser.agreesWith(winner);
  }

  /** Hadoop 1 would read an old name and not its new one, unless the version rules that out. */
  public boolean sameOnAnyVersion() {
    return loser.name().equals(winner.name()) || loser.job().hadoopKnown();
  }

  /** Removes the losing writing alone. */
  public Change remove() {
    return Change.of(loser.job().resolved(), List.of(new Amendment(loser.property(), null, null)));
  }

  @Override
  public Span span() {
    return loser.span();
  }

  @Override
  public String subject() {
    return loser.subject();
  }
}
