package dev.splitlint.lsp;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One version of a text that is open in the editor. */
record Document(String uri, int version, String text) {
  /** Null for a text that is no local file, such as one that has never been saved. */
  @Nullable Path path() {
    try {
      URI parsed = new URI(uri);
      return "file".equalsIgnoreCase(parsed.getScheme())
          ? Path.of(new URI(parsed.toASCIIString())).normalize()
          : null;
    } catch (URISyntaxException | IllegalArgumentException notAFile) {
      return null;
    }
  }
}
