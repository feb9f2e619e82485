package dev.splitlint.fix;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.splitlint.source.SourceFile;
import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A file before and after its fixes. */
public record Rewrite(SourceFile before, SourceFile after, int fixes) {
  /** Writes the new text, unless the file is no longer the one that was read. */
  public void save() {
    Path path = before.path();
    try {
      // Two names for one file must not be compared and written at the same time.
      synchronized (Rewrite.class) {
        byte[] current = Files.readAllBytes(path);
        byte[] fixed = after.text().getBytes(UTF_8);
        if (Arrays.equals(current, before.text().getBytes(UTF_8))) {
          AtomicFiles.write(path, fixed);
        } else if (!Arrays.equals(current, fixed)) {
          boolean sameText = new String(current, UTF_8).equals(before.text());
          throw new SplitlintException(
              before.name()
                  + ": not fixed, because "
                  + (sameText
                      ? "it is not UTF-8. Save it as UTF-8"
                      : "it changed while it was being checked"));
        }
      }
    } catch (IOException e) {
      throw SplitlintException.about(before.name(), e);
    }
  }
}
