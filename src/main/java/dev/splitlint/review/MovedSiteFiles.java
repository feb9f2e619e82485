package dev.splitlint.review;

import static java.util.Objects.requireNonNull;

import dev.splitlint.config.Config;
import dev.splitlint.git.Git;
import dev.splitlint.lint.Run;
import dev.splitlint.source.SplitlintException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The site files that a change moves or deletes, and takes out of the config that named them. */
final class MovedSiteFiles {
  private final Map<Path, Optional<Path>> moved = new HashMap<>();

  MovedSiteFiles(List<Git.Change> changes, Run base, Run change) {
    Set<Path> released = new HashSet<>();
    for (Git.Change each : changes) {
      if (each.before() != null && each.before().endsWith(Config.FILE_NAME)) {
        released.addAll(releasedIn(requireNonNull(each.before().getParent()), base, change));
      }
    }
    for (Git.Change each : changes) {
      if (each.before() != null && released.contains(each.before())) {
        moved.put(each.before(), Optional.ofNullable(each.after()));
      }
    }
  }

  private static Set<Path> releasedIn(Path folder, Run base, Run change) {
    try {
      Set<Path> released = new HashSet<>(base.projectOf(folder).config().siteFiles());
      change.projectOf(folder).config().siteFiles().forEach(released::remove);
      return released;
    } catch (SplitlintException brokenConfig) {
      // The review then fails on any site file that is gone.
      return Set.of();
    }
  }

  /** Where a site file of the base's config is in the change, if anywhere. */
  Optional<Path> now(Path siteFile) {
    return moved.getOrDefault(siteFile, Optional.of(siteFile));
  }
}
