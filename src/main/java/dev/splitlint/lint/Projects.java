package dev.splitlint.lint;

import dev.splitlint.config.Config;
import dev.splitlint.config.ConfigReader;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.source.FileTree;
import dev.splitlint.source.Once;
import dev.splitlint.source.Repositories;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the project that each folder belongs to. */
final class Projects {
  private final Setup setup;
  private final SourceReader data;
  private final SourceReader trusted;
  private final Map<Path, Once<Project>> byFolder = new ConcurrentHashMap<>();
  private final Map<Path, Once<Project>> byRoot = new ConcurrentHashMap<>();
  private final Map<String, Map<Path, Optional<Path>>> holders = new ConcurrentHashMap<>();

  Projects(Setup setup, SourceReader data) {
    this.setup = setup;
    this.data = data;
    this.trusted = new SourceReader(setup.trusted, setup.workingDirectory);
  }

  Project ofFolder(Path folder) {
    Once<Project> project = byFolder.get(folder);
    if (project == null) {
      project = find(folder);
      byFolder.put(folder, project);
    }
    return project.get();
  }

  /** The nearest config decides or, without one, the nearest default rule folder. */
  private Once<Project> find(Path folder) {
    Optional<Path> configured = nearestHolding(Config.FILE_NAME, folder);
    if (configured.isPresent()) {
      Path file = configured.get().resolve(Config.FILE_NAME);
      return byRoot.computeIfAbsent(file, key -> new Once<>(() -> project(readConfig(file))));
    }
    Optional<Path> withRules = nearestHolding(Config.DEFAULT_RULE_DIR, folder);
    Path root = withRules.orElse(folder.getRoot());
    return byRoot.computeIfAbsent(root, key -> new Once<>(() -> project(Config.defaults(root))));
  }

  private Config readConfig(Path file) {
    return ConfigReader.read(trusted.read(file), trusted.files(), data, setup.siteFileNow);
  }

  private Project project(Config config) {
    return new Project(config, setup, trusted);
  }

  /** Looks upwards, but not out of a repository: what lies above one is somebody else's. */
  private Optional<Path> nearestHolding(String name, Path folder) {
    Map<Path, Optional<Path>> known =
        holders.computeIfAbsent(name, key -> new ConcurrentHashMap<>());
    Optional<Path> holder = known.get(folder);
    if (holder == null) {
      if (setup.trusted.kind(folder.resolve(name)) != FileTree.Kind.MISSING) {
        holder = Optional.of(folder);
      } else if (folder.getParent() == null
          || folder.equals(setup.topFolder)
          || Repositories.isRoot(folder, setup.data)) {
        holder = Optional.empty();
      } else {
        holder = nearestHolding(name, folder.getParent());
      }
      known.put(folder, holder);
    }
    return holder;
  }

  /** The project that a project lies in, within one repository. */
  @Nullable Project around(Project inner) {
    Path folder = inner.config().folder();
    return (folder.getParent() == null || Repositories.isRoot(folder, setup.data))
        ? null
        : ofFolder(folder.getParent());
  }
}
