package dev.splitlint.tree;

import dev.splitlint.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A field that cannot be understood.
 *
 * @param subject names the field, wherever it moves
 * @param respelling the word that was probably meant in place of {@code span}
 */
public record Problem(Span span, String subject, String message, @Nullable String respelling) {}
