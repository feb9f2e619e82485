package dev.splitlint.hadoop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The catalogue's resource. It is sorted, so a look-up parses one line and not thousands. */
final class CatalogFile {
  static final String RESOURCE = "dev/splitlint/hadoop/keys.tsv";

  private final String text;

  CatalogFile() {
    // Asking the module, and not the class, skips a search of the JDK's own resources.
    try (InputStream in = CatalogFile.class.getModule().getResourceAsStream(RESOURCE)) {
      text = new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Nullable CatalogRow row(String name) {
    int start = firstLineFrom(name);
    return start < text.length() && nameAt(start).equals(name)
        ? new CatalogRow(text.substring(start, nextLine(start) - 1))
        : null;
  }

  List<String> namesStartingWith(String prefix) {
    List<String> names = new ArrayList<>();
    int start = firstLineFrom(prefix);
    while (start < text.length() && text.startsWith(prefix, start)) {
      names.add(nameAt(start));
      start = nextLine(start);
    }
    return names;
  }

  /** Where the first line starts whose name does not sort before this one. */
  private int firstLineFrom(String name) {
    int low = 0;
    int high = text.length();
    while (low < high) {
      int start = text.lastIndexOf('\n', (low + high) / 2 - 1) + 1;
      if (nameAt(start).compareTo(name) < 0) {
        low = nextLine(start);
      } else {
        high = start;
      }
    }
    return low;
  }

  private int nextLine(int start) {
    return text.indexOf('\n', start) + 1;
  }

  private String nameAt(int start) {
    return text.substring(start, text.indexOf('\t', start));
  }
}
