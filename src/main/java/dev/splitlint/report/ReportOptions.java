package dev.splitlint.report;

import dev.splitlint.source.SourceFile;
import java.nio.file.Path;

/**
 * What a format needs to know beyond the results.
 *
 * @param colour whether text is coloured
 * @param showInfo whether text gives info findings in full, rather than as one count per rule
 * @param repositoryRoot absolute and normalised; the CI formats name files relative to it
 * @param version splitlint's own version
 */
public record ReportOptions(boolean colour, boolean showInfo, Path repositoryRoot, String version) {

  /** A file's path in the repository, or its name if it lies outside. */
  String pathOf(SourceFile file) {
    if (!file.path().startsWith(repositoryRoot) || file.path().equals(repositoryRoot)) {
      return file.name();
    }
    return SourceFile.slashed(repositoryRoot.relativize(file.path()));
  }
}
