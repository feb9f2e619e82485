package dev.splitlint.job;

import dev.splitlint.source.Edit;
import dev.splitlint.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code -D} argument that Hadoop does not apply.
 *
 * @param after the job argument that ends the generic options before it, or null if it is in time
 * @param moveUp edits that put it in front of that argument; empty if they are not known
 */
public record StrayOption(
    Span span, String name, boolean hasValue, @Nullable String after, List<Edit> moveUp) {}
