package dev.splitlint.config;

import static java.util.Objects.requireNonNull;

import dev.splitlint.dialect.TraitsReader;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.parse.Syntax;
import dev.splitlint.source.FileTree;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.SplitlintException;
import dev.splitlint.splits.Model;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.FieldReader;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Problem;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a {@code .splitlint.yaml}. Anything in it that is not understood is an error. */
public final class ConfigReader {
  public static final List<String> FIELDS =
      List.of(
          "version",
          "model",
          "include",
          "exclude",
          "rule_dirs",
          "rules",
          "overrides",
          "cluster",
          "jobs",
          "baseline");
  public static final List<String> OVERRIDE_FIELDS = List.of("paths", "rules");
  public static final List<String> JOB_FIELDS =
      List.of("path", "name", "hadoop", "api", "format", "input", "expect");

  private final Tree tree;
  private final Path folder;
  private final List<Problem> problems = new ArrayList<>();
  private final FieldReader fields;

  private ConfigReader(Tree tree) {
    this.tree = tree;
    this.folder = requireNonNull(tree.file().path().getParent());
    this.fields = new FieldReader(tree, problems);
  }

  /**
   * Reads a config from its {@code own} tree; {@code data} reads the site files that it names, each
   * from where it is now.
   */
  public static Config read(
      SourceFile file,
      FileTree own,
      SourceReader data,
      Function<Path, Optional<Path>> siteFileNow) {
    Tree tree = Syntax.parseOrFail(file);
    List<Node> documents =
        tree.documents().stream()
            .filter(node -> !(node instanceof Scalar text && text.isNull()))
            .toList();
    if (documents.isEmpty()) {
      return Config.defaults(requireNonNull(file.path().getParent()));
    }
    if (documents.size() > 1 || !(documents.get(0) instanceof Mapping root)) {
      throw new SplitlintException(
          tree.span(documents.get(documents.size() - 1)),
          "the config must be one mapping of fields.");
    }
    return new ConfigReader(tree).read(root, own, data, siteFileNow);
  }

  static void failOn(List<Problem> problems) {
    if (!problems.isEmpty()) {
      throw new SplitlintException(problems.get(0).span(), problems.get(0).message());
    }
  }

  private Config read(
      Mapping root, FileTree own, SourceReader data, Function<Path, Optional<Path>> siteFileNow) {
    fields.parsed(
        root.entry("version"),
        text -> text.equals("1") ? text : null,
        "1, the only format that this splitlint reads");
    fields.allowOnly(root, "field", FIELDS);
    String model = fields.choice(root.entry("model"), List.of("hadoop", "formula"));
    Entry ruleDirs = root.entry("rule_dirs");
    Entry baseline = root.entry("baseline");
    ClusterReader cluster =
        new ClusterReader(fields, fields.mapping(root.entry("cluster")), siteFileNow);
    List<Config.RuleSection> sections = ruleSections(root);
    List<Config.JobEntry> jobs =
        fields.mappings(root.entry("jobs")).stream().map(this::job).toList();
    PathPatterns include = patterns(root.entry("include"));
    PathPatterns exclude = new PathPatterns(folder, fields.texts(root.entry("exclude")));
    List<Path> dirs =
        ruleDirs == null
            ? List.of(folder.resolve(Config.DEFAULT_RULE_DIR))
            : fields.paths(ruleDirs);
    Path baselineFile = baseline == null ? null : fields.path(baseline, fields.text(baseline));
    Entry siteFiles =
        root.at("cluster") instanceof Mapping profile ? profile.entry("site_files") : null;
    problems.addAll(missing(siteFiles, cluster.siteFiles(), data.files()).values());
    Map<Path, Problem> notMadeYet = missing(ruleDirs, dirs, own);
    // Only the folder that "rule new" writes into need not exist yet.
    dirs.stream()
        .skip(1)
        .filter(notMadeYet::containsKey)
        .map(notMadeYet::get)
        .forEach(problems::add);
    failOn(problems);
    notMadeYet.putAll(missing(baseline, Stream.ofNullable(baselineFile).toList(), own));
    return new Config(
        folder,
        "formula".equals(model) ? Model.FORMULA : Model.HADOOP,
        include,
        exclude,
        dirs,
        sections,
        cluster.load(data),
        cluster.siteFiles(),
        jobs,
        baselineFile,
        notMadeYet);
  }

  private Map<Path, Problem> missing(@Nullable Entry entry, List<Path> paths, FileTree files) {
    Map<Path, Problem> missing = new LinkedHashMap<>();
    for (Path path : paths) {
      if (entry != null && files.kind(path) == FileTree.Kind.MISSING) {
        String message =
            entry.name() + " names " + folder.relativize(path) + ", which does not exist.";
        missing.put(path, new Problem(tree.span(entry), entry.name(), message, null));
      }
    }
    return missing;
  }

  private List<Config.RuleSection> ruleSections(Mapping root) {
    List<Config.RuleSection> sections = new ArrayList<>();
    Mapping everywhere = fields.mapping(root.entry("rules"));
    if (everywhere != null) {
      sections.add(new Config.RuleSection(null, tree, everywhere));
    }
    for (Mapping override : fields.mappings(root.entry("overrides"))) {
      fields.allowOnly(override, "field", OVERRIDE_FIELDS);
      PathPatterns paths = patterns(override.entry("paths"));
      Mapping rules = fields.mapping(override.entry("rules"));
      if (paths == null || rules == null) {
        fields.reject(tree.span(override), "overrides", "An override needs paths and rules.");
      } else {
        sections.add(new Config.RuleSection(paths, tree, rules));
      }
    }
    return sections;
  }

  private Config.JobEntry job(Mapping entry) {
    fields.allowOnly(entry, "field", JOB_FIELDS);
    return new Config.JobEntry(
        patterns(entry.entry("path")),
        fields.text(entry.entry("name")),
        new TraitsReader(fields).read(entry));
  }

  private @Nullable PathPatterns patterns(@Nullable Entry entry) {
    List<String> patterns = fields.texts(entry);
    return patterns.isEmpty() ? null : new PathPatterns(folder, patterns);
  }
}
