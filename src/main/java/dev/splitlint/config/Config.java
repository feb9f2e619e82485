package dev.splitlint.config;

import dev.splitlint.job.Cluster;
import dev.splitlint.job.Extent;
import dev.splitlint.job.JobSpec;
import dev.splitlint.job.Traits;
import dev.splitlint.source.SplitlintException;
import dev.splitlint.splits.Model;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Problem;
import dev.splitlint.tree.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A project's {@code .splitlint.yaml}, or the defaults.
 *
 * @param folder what its paths start from
 * @param include null to include every file of a kind that splitlint reads
 * @param ruleSections the {@code rules} section, then each of the {@code overrides}
 * @param siteFiles the site files of the cluster profile
 * @param missing what it names that a command may yet make: the baseline, the first rule folder
 */
public record Config(
    Path folder,
    Model model,
    @Nullable PathPatterns include,
    PathPatterns exclude,
    List<Path> ruleDirs,
    List<RuleSection> ruleSections,
    Cluster cluster,
    List<Path> siteFiles,
    List<JobEntry> jobs,
    @Nullable Path baseline,
    Map<Path, Problem> missing) {
  public static final String FILE_NAME = ".splitlint.yaml";
  public static final String DEFAULT_RULE_DIR = ".splitlint/rules";

  /** A {@code rules} mapping, and the files that it is for; null means all. */
  public record RuleSection(@Nullable PathPatterns paths, Tree tree, Mapping rules) {}

  /** What the config says of jobs whose own files cannot; a null path or name matches any. */
  public record JobEntry(@Nullable PathPatterns paths, @Nullable String name, Traits traits) {}

  public static Config defaults(Path folder) {
    return new Config(
        folder,
        Model.HADOOP,
        null,
        new PathPatterns(folder, List.of()),
        List.of(folder.resolve(DEFAULT_RULE_DIR)),
        List.of(),
        Cluster.UNKNOWN,
        List.of(),
        List.of(),
        null,
        Map.of());
  }

  /** Fails, at its line, if the config names a path that does not exist. */
  public void requirePresent(Path path) {
    Problem problem = missing.get(path);
    if (problem != null) {
      throw new SplitlintException(problem.span(), problem.message());
    }
  }

  /** Fills in what a job's file does not state. The first entry that matches has the first say. */
  public JobSpec complete(JobSpec job) {
    Traits traits = job.traits();
    for (JobEntry entry : jobs) {
      boolean matches =
          (entry.name == null
                  ? job.extent() != Extent.DEFAULTS || entry.paths != null
                  : entry.name.equals(job.name()))
              && (entry.paths == null || entry.paths.matches(job.tree().file().path(), false));
      traits = matches ? traits.orElse(entry.traits) : traits;
    }
    return jobs.isEmpty() ? job : job.withTraits(traits);
  }

  /** Whether a file is one of the site files, or gives the sizes of a job under {@code jobs}. */
  public boolean readsData(Path file) {
    return siteFiles.contains(file)
        || jobs.stream().anyMatch(entry -> entry.traits.dependsOn(file));
  }

  /** Whether a file is the baseline or one of the rules. */
  public boolean takesOrdersFrom(Path file) {
    return file.equals(baseline) || (file.toString().endsWith(".drl") && isInRuleDir(file));
  }

  private boolean isInRuleDir(Path path) {
    for (Path ruleDir : ruleDirs) {
      if (path.startsWith(ruleDir)) {
        return true;
      }
    }
    return false;
  }
}
