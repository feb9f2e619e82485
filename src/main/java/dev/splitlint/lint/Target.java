package dev.splitlint.lint;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file to lint.
 *
 * @param text its content, or null to read it
 * @param skipReason why it is passed over, if it is
 */
public record Target(Path path, @Nullable String text, @Nullable String skipReason) {
  public static Target of(Path path) {
    return new Target(path, null, null);
  }

  public static Target ofText(Path path, String text) {
    return new Target(path, text, null);
  }
}
