package dev.splitlint.input;

import dev.splitlint.hadoop.Codec;
import dev.splitlint.source.Span;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One group under {@code input}, as written.
 *
 * @param codec null if the files' names decide
 */
public record InputSpec(Span span, Source source, @Nullable Codec codec, @Nullable Long blockSize) {
  /** Where the sizes come from. */
  public sealed interface Source {}

  /** Sizes stated outright; {@code evenlyShared} if only their total is. */
  public record Sizes(long files, long bytes, boolean evenlyShared) implements Source {}

  /** The saved output of a listing command. */
  public record Listing(Path file) implements Source {}

  /** Local files, named by a glob from a folder. */
  public record Local(Path folder, String glob) implements Source {}

  /** Whether a change to a file can change these sizes. */
  public boolean dependsOn(Path file) {
    if (source instanceof Local local) {
      return LocalFiles.covers(local, file);
    }
    return source instanceof Listing listing && listing.file().equals(file);
  }
}
