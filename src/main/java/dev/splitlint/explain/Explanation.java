package dev.splitlint.explain;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.job.Choice;
import dev.splitlint.job.Origin;
import dev.splitlint.job.Prediction;
import dev.splitlint.job.Property;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.job.SizedInput;
import dev.splitlint.source.Words;
import dev.splitlint.splits.FileSet;
import dev.splitlint.splits.Formula;
import dev.splitlint.splits.Knob;
import dev.splitlint.splits.MapCount;
import dev.splitlint.splits.Model;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How one job's count comes about, in plain values that outlive the job.
 *
 * @param maps the count under the chosen model
 * @param sources each value behind the count, and where it comes from
 */
public record Explanation(
    String file,
    String name,
    Model model,
    @Nullable Long maps,
    boolean exact,
    MapCount hadoop,
    @Nullable Formula formula,
    List<Source> sources,
    List<String> steps,
    List<String> picture,
    List<String> assumptions) {

  /** A value and its origin. */
  public record Source(String what, String value, String from) {}

  public static Explanation of(ResolvedJob job, Model model) {
    Prediction prediction = job.prediction();
    return new Explanation(
        job.spec().tree().file().name(),
        job.spec().name(),
        model,
        job.maps(model),
        model == Model.HADOOP && job.isCountExact(),
        prediction.count(),
        Prediction.formulaOf(job),
        sources(job),
        Steps.of(prediction),
        Picture.of(prediction),
        Assumptions.of(job));
  }

  private static List<Source> sources(ResolvedJob job) {
    Set<Source> sources = new LinkedHashSet<>();
    sources.add(source("Hadoop", job.version().value().major(), job.version()));
    sources.add(source("API", job.api().value(), job.api()));
    sources.add(source("format", job.format().value(), job.format()));
    for (SizedInput.Group group :
        requireNonNullElse(job.input().groups(), List.<SizedInput.Group>of())) {
      long files = group.inventory().sets().stream().mapToLong(FileSet::count).sum();
      long bytes = group.inventory().sets().stream().mapToLong(FileSet::bytes).sum();
      sources.add(
          new Source(
              "input",
              Words.count(files, "file") + ", " + Words.size(bytes),
              group.spec().span().place()));
      sources.add(
          source("block size", Words.size(group.blockSize().bytes()), group.blockSize().choice()));
    }
    for (Knob knob : Knob.values()) {
      Property property = job.configuration().get(knob.key());
      if (property != null) {
        String origin =
            property.origin() == Origin.JOB
                ? ""
                : " (" + property.origin().name().toLowerCase(Locale.ROOT) + ")";
        String value =
            property
                .slot()
                .span()
                .file()
                .secrets()
                .hideIn(requireNonNullElse(property.value(), "unknown"));
        sources.add(
            new Source(
                knob.toString(),
                value,
                property.name() + " at " + property.slot().span().place() + origin));
      }
    }
    return List.copyOf(sources);
  }

  private static Source source(String what, Object value, Choice<?> choice) {
    return new Source(what, value.toString(), choice.source());
  }

  /** Why the formula and Hadoop disagree, or null if they do not. */
  @Nullable String disagreement() {
    Long real = hadoop.maps();
    if (formula == null || real == null || real == formula.finalMapNum()) {
      return null;
    }
    if (formula.finalMapNum() < formula.computeMapNum() && real > formula.inputFileNum()) {
      return "The formula caps the count at the number of files, but Hadoop cuts a large file into many maps.";
    }
    if (formula.finalMapNum() < formula.inputFileNum() && real == formula.inputFileNum()) {
      return "The formula divides the total, but in Hadoop every file takes at least one map.";
    }
    return "The formula divides the total by one split size and rounds down, and its goal can never win. Hadoop takes the steps above.";
  }

  /** The formula's six values by their published names. */
  Map<String, @Nullable Long> formulaValues() {
    Map<String, @Nullable Long> values = new LinkedHashMap<>();
    if (formula != null) {
      values.put("default_num", formula.defaultNum());
      values.put("goal_num", formula.goalNum());
      values.put("split_size", formula.splitSize());
      values.put("split_num", formula.splitNum());
      values.put("compute_map_num", formula.computeMapNum());
      values.put("final_map_num", formula.finalMapNum());
    }
    return values;
  }
}
