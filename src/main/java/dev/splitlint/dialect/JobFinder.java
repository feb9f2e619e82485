package dev.splitlint.dialect;

import dev.splitlint.job.Extent;
import dev.splitlint.job.JobSpec;
import dev.splitlint.job.Origin;
import dev.splitlint.job.Property;
import dev.splitlint.source.SplitlintException;
import dev.splitlint.tree.Layout;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Problem;
import dev.splitlint.tree.Sequence;
import dev.splitlint.tree.Tree;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** Finds the jobs in a parsed file, whatever its dialect. */
public final class JobFinder {
  private JobFinder() {}

  /** The jobs of a file, and the fields in it that cannot be understood. */
  public record Found(List<JobSpec> jobs, List<Problem> problems) {}

  /** Loaded only when a file is not one of splitlint's own. */
  private static final class Families {
    static final List<Dialect> ALL =
        ServiceLoader.load(Dialect.class, Dialect.class.getClassLoader()).stream()
            .map(ServiceLoader.Provider::get)
            .sorted(Comparator.comparing(dialect -> dialect.getClass().getName()))
            .toList();
  }

  public static Found find(Tree tree) {
    Reading reading = new Reading(tree);
    for (Node document : tree.documents()) {
      if (document instanceof Mapping mapping) {
        if (mapping.layout() != Layout.XML && new JobFileReader(reading).read(mapping)) {
          continue;
        }
        Families.ALL.forEach(dialect -> dialect.read(mapping, reading));
      } else if (document instanceof Sequence list) {
        if (new JobFileReader(reading).read(list)) {
          continue;
        }
        Families.ALL.forEach(dialect -> dialect.read(list, reading));
      }
      new GeneralReader(reading).read(document);
    }
    return new Found(reading.jobs(), reading.problems());
  }

  /** The properties of a site file that the cluster profile names. */
  public static List<Property> siteProperties(Tree tree) {
    Node root = tree.documents().isEmpty() ? null : tree.documents().get(0).at("configuration");
    if (root == null) {
      throw new SplitlintException(
          tree.file().span(0, 0), "a site file's root element is <configuration>");
    }
    JobDraft site = new Reading(tree).job("site", null, root, Extent.DEFAULTS).xml(root, "");
    return site.properties().stream().map(property -> property.from(Origin.CLUSTER)).toList();
  }
}
