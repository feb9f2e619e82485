package dev.splitlint.job;

import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.input.InputLoader;
import dev.splitlint.splits.Api;
import dev.splitlint.splits.Formula;
import dev.splitlint.splits.InputFormat;
import dev.splitlint.splits.Model;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A job set on its cluster: the winning values, the version, API and format, and the count. */
public final class ResolvedJob {
  private final JobSpec spec;
  private final Cluster cluster;
  private final InputLoader loader;
  private final Choice<HadoopVersion> version;
  private final Configuration configuration;
  private final Framework framework;
  private final Choice<Api> api;
  private final Choice<InputFormat> format;
  private @Nullable Boolean prefersOldNames;
  private @Nullable SizedInput input;
  private @Nullable Prediction prediction;

  public ResolvedJob(JobSpec spec, Cluster cluster, InputLoader loader) {
    this.spec = spec;
    this.cluster = cluster;
    this.loader = loader;
    version = Choices.version(spec.traits(), cluster);
    Configuration beneath = cluster.beneath(spec.tree().file().path(), version.value());
    configuration = new Configuration(beneath, spec.properties(), version.value());
    framework =
        spec.framework() == Framework.MAPREDUCE && setsHiveKey(spec)
            ? Framework.HIVE
            : spec.framework();
    api = Choices.api(spec.traits(), configuration);
    format = Choices.format(spec.traits(), framework, api.value(), configuration);
  }

  private static boolean setsHiveKey(JobSpec spec) {
    for (Property property : spec.properties()) {
      if (property.name().startsWith("hive.")) {
        return true;
      }
    }
    return false;
  }

  public JobSpec spec() {
    return spec;
  }

  public Configuration configuration() {
    return configuration;
  }

  public Framework framework() {
    return framework;
  }

  public Choice<HadoopVersion> version() {
    return version;
  }

  public Choice<Api> api() {
    return api;
  }

  /** The job's API, and the other one too if it is only assumed. */
  public List<Api> possibleApis() {
    return api.known() ? List.of(api.value()) : List.of(api.value(), api.value().other());
  }

  public Choice<InputFormat> format() {
    return format;
  }

  /** Only if it says so: that is Hadoop's default too, but no cluster leaves it at that. */
  public boolean usesLocalRunner() {
    return version.value().major() > 1
        && "local".equals(configuration.text("mapreduce.framework.name"));
  }

  boolean prefersOldNames() {
    if (prefersOldNames == null) {
      prefersOldNames = KeySpelling.prefersOldNames(spec.properties());
    }
    return prefersOldNames;
  }

  public SizedInput input() {
    if (input == null) {
      input = SizedInput.of(spec.traits().input(), configuration, version.value(), loader);
    }
    return input;
  }

  public Prediction prediction() {
    if (prediction == null) {
      prediction = Prediction.of(this, api.value());
    }
    return prediction;
  }

  /** Hadoop's count if the job runs on a given API. */
  public @Nullable Long mapsOn(Api assumedApi) {
    return (assumedApi == api.value() ? prediction() : Prediction.of(this, assumedApi))
        .count()
        .maps();
  }

  /** Whether there is a count, and it rests on neither rounded sizes nor block placement. */
  public boolean isCountExact() {
    List<SizedInput.Group> groups = input().groups();
    return groups != null
        && prediction().count().maps() != null
        && format.value() != InputFormat.COMBINE_TEXT
        && groups.stream().allMatch(group -> group.inventory().estimate() == null);
  }

  /** The count under the model that the user chose. */
  public @Nullable Long maps(Model model) {
    if (model == Model.HADOOP) {
      return prediction().count().maps();
    }
    Formula formula = Prediction.formulaOf(this);
    return formula == null ? null : formula.finalMapNum();
  }

  /** Every writing of a property's setting in the mapping that holds it, itself included. */
  List<Property> writingsBeside(Property property) {
    List<Property> writings = new ArrayList<>(1);
    for (Property other : spec.properties()) {
      if (other.scope() == property.scope() && other.key().equals(property.key())) {
        writings.add(other);
      }
    }
    return writings;
  }

  /** The same job once some amendments are made. */
  public ResolvedJob amended(List<Amendment> amendments) {
    List<Property> properties = new ArrayList<>(spec.properties());
    for (Amendment amendment : amendments) {
      amendment.applyTo(properties, spec.span());
    }
    return new ResolvedJob(spec.withProperties(properties), cluster, loader);
  }
}
