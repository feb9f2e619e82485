package dev.splitlint.engine;

import dev.splitlint.parse.SourceReader;
import dev.splitlint.source.FileTree;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A DRL file.
 *
 * @param page gives the text of the Markdown page beside it
 */
public record RuleSource(SourceFile file, Supplier<String> page) {
  private static final String EXTENSION = ".drl";

  /** The DRL files anywhere under a folder, sorted by path. */
  public static List<RuleSource> under(Path folder, SourceReader reader) {
    List<RuleSource> sources = new ArrayList<>();
    try {
      for (Path child : reader.files().list(folder)) {
        String name = String.valueOf(child.getFileName());
        if (name.endsWith(EXTENSION)) {
          Path page =
              child.resolveSibling(name.substring(0, name.length() - EXTENSION.length()) + ".md");
          sources.add(new RuleSource(reader.read(child), () -> pageAt(page, reader)));
        } else if (!name.contains(".") && reader.files().kind(child) == FileTree.Kind.FOLDER) {
          sources.addAll(under(child, reader));
        }
      }
    } catch (IOException e) {
      throw SplitlintException.about(reader.nameOf(folder), e);
    }
    return sources;
  }

  private static String pageAt(Path page, SourceReader reader) {
    return reader.files().kind(page) == FileTree.Kind.FILE ? reader.read(page).text() : "";
  }
}
