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
    int low = 0;
    int high = text.length();
    while (low < high) {
      int start = text.lastIndexOf('\n', (low + high) / 2 - 1) + 1;
      int end = text.indexOf('\n', start);
      int order = nameAt(start).compareTo(name);
      if (order == 0) {
        return new CatalogRow(text.substring(start, end));
      } else if (order < 0) {
        low = end + 1;
      } else {
        high = start;
      }
    }
    return null;
  }

  List<String> names() {
    List<String> names = new ArrayList<>();
    for (int start = 0; start < text.length(); start = text.indexOf('\n', start) + 1) {
      names.add(nameAt(start));
    }
    return names;
  }

  private String nameAt(int start) {
    return text.substring(start, text.indexOf('\t', start));
  }
}
