package dev.splitlint.lint;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.config.Config;
import dev.splitlint.config.PathPatterns;
import dev.splitlint.config.RuleChoices;
import dev.splitlint.engine.BuiltInRules;
import dev.splitlint.engine.RuleBook;
import dev.splitlint.engine.RuleSource;
import dev.splitlint.filter.Baseline;
import dev.splitlint.finding.Finding;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.source.FileTree;
import dev.splitlint.source.Once;
import dev.splitlint.splits.Model;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A config with the rules and the baseline that it names, loaded when first needed. */
public final class Project {
  private final Config config;
  private final Setup setup;
  private final SourceReader trusted;
  private final List<Path> ruleDirs;
  private final Map<List<Integer>, RuleChoices> choicesBySections = new ConcurrentHashMap<>();
  private final Once<RuleBook> book = new Once<>(this::loadRules);
  private final Once<Optional<Baseline>> baseline = new Once<>(this::loadBaseline);

  Project(Config config, Setup setup, SourceReader trusted) {
    this.config = config;
    this.setup = setup;
    this.trusted = trusted;
    this.ruleDirs = Stream.concat(config.ruleDirs().stream(), setup.ruleDirs.stream()).toList();
  }

  public Config config() {
    return config;
  }

  public Model model() {
    return requireNonNullElse(setup.model, config.model());
  }

  public RuleBook book() {
    return book.get();
  }

  /** Whether a path holds a rule's fixtures, which are bad on purpose. */
  public boolean isInRuleDir(Path path) {
    for (Path folder : ruleDirs) {
      // A folder that is set aside for rules hides all that it holds, but "--rules ." must not.
      if (path.startsWith(folder) && (isSetAside(folder) || isInFolderOfRule(path, folder))) {
        return true;
      }
    }
    return false;
  }

  private boolean isSetAside(Path ruleDir) {
    return config.ruleDirs().contains(ruleDir) && !config.folder().startsWith(ruleDir);
  }

  private boolean isInFolderOfRule(Path path, Path ruleDir) {
    for (Path inner = path; inner != null && inner.startsWith(ruleDir); inner = inner.getParent()) {
      if (setup.data.kind(inner.resolve(inner.getFileName() + ".drl")) == FileTree.Kind.FILE) {
        return true;
      }
    }
    return false;
  }

  /** Why the config leaves a file out, or null if it does not. */
  @Nullable String exclusionOf(Path file) {
    if (file.endsWith(Config.FILE_NAME)) {
      return "it is splitlint's own config";
    }
    if (config.exclude().matches(file, false)) {
      return "the config excludes it";
    }
    return config.include() == null || config.include().matches(file, false)
        ? null
        : "the config does not include it";
  }

  public RuleChoices choicesFor(Path file) {
    List<Integer> matching = new ArrayList<>();
    for (int index = 0; index < config.ruleSections().size(); index++) {
      PathPatterns paths = config.ruleSections().get(index).paths();
      if (paths == null || paths.matches(file, false)) {
        matching.add(index);
      }
    }
    RuleChoices known = choicesBySections.get(matching);
    if (known == null) {
      known = choose(book(), matching.stream().map(config.ruleSections()::get).toList());
      choicesBySections.put(matching, known);
    }
    return known;
  }

  public @Nullable Path baselineFile() {
    return setup.baseline != null || !setup.configBaseline ? setup.baseline : config.baseline();
  }

  /** Whether a rule's findings are wanted. A fixture that is itself broken must show that too. */
  boolean reports(String rule) {
    return setup.ruleUnderTest == null
        || List.of(setup.ruleUnderTest, BuiltInRules.SYNTAX_ERROR, BuiltInRules.INVALID_JOB)
            .contains(rule);
  }

  /** Whether a rule id that is not loaded may still be a team's. */
  boolean mayHaveUnloadedRules() {
    return !setup.teamRules;
  }

  List<Finding> notInBaseline(List<Finding> findings) {
    Optional<Baseline> accepted = baseline.get();
    return accepted.isPresent() ? accepted.get().newAmong(findings) : findings;
  }

  private RuleChoices choose(RuleBook rules, List<Config.RuleSection> sections) {
    return new RuleChoices(rules.rules(), sections, mayHaveUnloadedRules());
  }

  private RuleBook loadRules() {
    Map<Path, RuleSource> sources = new LinkedHashMap<>();
    List<Path> folders = new ArrayList<>(config.ruleDirs());
    // The default folder need not exist, but one that is named must.
    folders.removeIf(
        folder -> folder.endsWith(Config.DEFAULT_RULE_DIR) && !trusted.files().isFolder(folder));
    folders.addAll(setup.ruleDirs);
    for (Path folder : setup.teamRules ? folders : List.<Path>of()) {
      config.requirePresent(folder);
      RuleSource.under(folder, trusted)
          .forEach(source -> sources.put(source.file().path(), source));
    }
    RuleBook loaded = new RuleBook(List.copyOf(sources.values()), setup.cacheFolder);
    if (config.ruleSections().stream().anyMatch(section -> section.paths() != null)) {
      // A mistake in an override is an error even while no file matches it.
      choose(loaded, config.ruleSections());
    }
    return loaded;
  }

  private Optional<Baseline> loadBaseline() {
    Path file = baselineFile();
    if (file == null) {
      return Optional.empty();
    }
    config.requirePresent(file);
    return Optional.of(Baseline.read(file, trusted));
  }
}
